package synclab.ui.internal.play;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import synclab.runner.Parts;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.settings.RecordingSettings;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.play.Round;
import synclab.stage.internal.play.RoundGame;
import synclab.stage.internal.play.RoundSetup;
import synclab.ui.internal.model.ScenarioLibrary;
import synclab.ui.internal.model.ScenarioModel;

/** The round on the Play screen, and the choices for the next one. Each round that is played is listed under "Yours". */
final class RoundModel {
    /** What the sliders edit. It is never run: each round takes its network from it. */
    final ScenarioModel network = new ScenarioModel(RoundSetup.firstNetwork(), Parts.STANDARD, () -> 0);

    private final ScenarioLibrary library;
    private Round round =
            roundOf(RoundGame.builtIn(RoundGame.Title.GRID), RoundSetup.Mode.LOCKSTEP, RoundSetup.Opponent.BOT);
    private ScenarioLibrary.@Nullable NamedScenario kept;
    private int roundsKept;

    /** The game of the scenario that is open, and the last user's game that was. */
    private RoundGame openGame = round.setup().game();

    private @Nullable RoundGame ownGame;

    RoundModel(ScenarioLibrary library) {
        this.library = library;
        network.divertReruns(() -> {});
        network.current().addListener((property, old, entry) -> {
            for (Setting<Integer> setting : RoundSetup.LINK_SETTINGS) {
                int value = entry.scenario().get(setting);
                if (value != old.scenario().get(setting)) {
                    round.setLink(setting, value);
                }
            }
        });
    }

    Round round() {
        return round;
    }

    /** The games to choose from. */
    List<RoundGame.Title> titles() {
        return Stream.of(RoundGame.Title.values())
                .filter(title -> title != RoundGame.Title.OWN || ownGame != null)
                .toList();
    }

    RoundGame gameOf(RoundGame.Title title) {
        return title == RoundGame.Title.OWN ? Objects.requireNonNull(ownGame) : RoundGame.builtIn(title);
    }

    /**
     * Takes note of the scenario that is open. Returns its game if the next round should change to that, which it should
     * not when only a setting of the network has been edited, or when the round itself has been opened.
     */
    Optional<RoundGame> noteGameOf(Scenario open) {
        RoundGame before = openGame;
        openGame = RoundGame.of(open);
        ownGame = openGame.title() == RoundGame.Title.OWN ? openGame : ownGame;
        return Optional.of(openGame)
                .filter(game ->
                        !game.isSameAs(before) && !game.isSameAs(round.setup().game()));
    }

    /**
     * Takes the user's newest code, which the open scenario does not bring if it plays another game. Returns the game if
     * the round is on older code.
     */
    Optional<RoundGame> noteCodeOf(GameChoice loaded) {
        ownGame = ownGame == null ? null : ownGame.withCodeOf(loaded);
        RoundGame played = round.setup().game();
        return Optional.ofNullable(ownGame)
                .filter(game -> played.title() == RoundGame.Title.OWN && !game.isSameAs(played));
    }

    /** Sets a new round up, with a new seed. If its game cannot start, this throws and the round before stays. */
    void prepare(RoundGame game, RoundSetup.Mode mode, RoundSetup.Opponent opponent) {
        Round next = roundOf(game, mode, opponent);
        if (round.phase() == Round.Phase.GUESSING) {
            keep();
        }
        round = next;
        kept = null;
    }

    boolean hasOtherRecordingsThan(Scenario scenario) {
        return !RecordingSettings.usesIn(RecordingSettings.withThoseOf(scenario, network.scenario()))
                .equals(RecordingSettings.usesIn(network.scenario()));
    }

    /** Plays the next round over the recordings that a scenario gives for everyone. */
    void followRecordingsOf(Scenario scenario) {
        network.replace(RecordingSettings.withThoseOf(scenario, network.scenario()));
    }

    /** The round's entry under "Yours", once it is over. A blind round's would give its engine away before that. */
    Optional<ScenarioLibrary.NamedScenario> entry() {
        if (kept == null && round.phase() == Round.Phase.OVER) {
            keep();
        }
        return Optional.ofNullable(kept);
    }

    /** Carries on from the model of the view that this one replaces. */
    void takeOver(RoundModel earlier) {
        network.replace(earlier.network.scenario());
        round = earlier.round;
        kept = earlier.kept;
        openGame = earlier.openGame;
        ownGame = earlier.ownGame;
        roundsKept = earlier.roundsKept;
    }

    private void keep() {
        int number = ++roundsKept;
        Engine engine = round.setup().engine();
        kept = library.add(() -> Messages.get("play.kept", number, Messages.nameOf(engine)), round.scenario(), true);
    }

    private Round roundOf(RoundGame game, RoundSetup.Mode mode, RoundSetup.Opponent opponent) {
        return new Round(
                new RoundSetup(game, mode, opponent, ThreadLocalRandom.current().nextInt(RoundSetup.SEEDS))
                        .withEveryCoinInSight(),
                network.scenario());
    }
}
