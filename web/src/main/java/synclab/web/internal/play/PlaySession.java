package synclab.web.internal.play;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.links.LinkedRound;
import synclab.stage.internal.links.LinkedScenario;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Refusals;
import synclab.stage.internal.play.Round;
import synclab.stage.internal.play.RoundGame;
import synclab.stage.internal.play.RoundSetup;
import synclab.web.internal.screen.Screen;
import synclab.web.internal.screen.Site;

/**
 * The latest round, and the choices for the next. It outlives the screens, so that a debrief is still there after a look
 * at one of its moments, or a change of language.
 */
public final class PlaySession {
    private Optional<RoundGame> ownGame = Optional.empty();
    private @Nullable Round round;
    private @Nullable LinkedRound choices;

    /** The link of {@link #choices}, which is asked for much more often than it changes. */
    private @Nullable Link link;

    /** The link to the round as a scenario, once one of its moments has been opened. */
    private Optional<Link> replayed = Optional.empty();

    /** Whether the link is to Play, or to the round that was played here. */
    public boolean opens(Link opened) {
        return opened.has(Field.PLAY) || isReplay(opened);
    }

    /** Throws {@link BadInput}. */
    public Screen open(Site site, Link opened) {
        if (isReplay(opened)) {
            return new MomentScreen(site, this, opened);
        }
        try {
            ownGame = site.ownGame().map(RoundGame::of);
        } catch (BadInput noRoomForTwo) {
            site.banner().showError(Messages.get("play.refused", Refusals.explain(noRoomForTwo)));
        }
        LinkedRound linked = LinkedRound.of(opened, ownGame);
        boolean asksForNothing = opened.get(Field.PLAY).orElseThrow().isEmpty()
                && Stream.of(Field.ENGINES, Field.BLIND, Field.SET).noneMatch(opened::has);
        if (round != null && (asksForNothing || linked.link().fragment().equals(link().fragment()))) {
            // Its player has been away, so a round that was under way ends where it was left.
            round.stop();
        } else {
            prepare(linked, RoundSetup.Opponent.BOT);
        }
        return new PlayScreen(site, this);
    }

    Round round() {
        return requireNonNull(round);
    }

    Scenario network() {
        return requireNonNull(choices).network();
    }

    Link link() {
        if (link == null) {
            link = requireNonNull(choices).link();
        }
        return link;
    }

    List<RoundGame.Title> titles() {
        return Stream.of(RoundGame.Title.values())
                .filter(title -> title != RoundGame.Title.OWN || ownGame.isPresent())
                .toList();
    }

    RoundGame gameOf(RoundGame.Title title) {
        return title == RoundGame.Title.OWN ? ownGame.orElseThrow() : RoundGame.builtIn(title);
    }

    /** Sets a new round up, with a new seed. If its game cannot start, this throws and the round before stays. */
    void prepare(RoundGame game, RoundSetup.Mode mode, RoundSetup.Opponent opponent) {
        prepare(new LinkedRound(game, mode, network()), opponent);
    }

    /** Holds from the next tick of a round that is under way, and for the rounds to come. */
    void setNetwork(Scenario network) {
        for (Setting<Integer> setting : RoundSetup.LINK_SETTINGS) {
            if (!network.get(setting).equals(network().get(setting))) {
                round().setLink(setting, network.get(setting));
            }
        }
        choices = new LinkedRound(round().setup().game(), round().setup().mode(), network);
        link = null;
    }

    /** The link that opens the finished round on the stage. One that is too long to hold the round only refers to it. */
    Link replayLink() {
        if (replayed.isEmpty()) {
            try {
                replayed = Optional.of(LinkedScenario.linkTo(round().scenario()));
            } catch (BadInput tooLong) {
                replayed = Optional.of(
                        Link.EMPTY.with(Field.PLAY, round().setup().game().name()));
            }
        }
        return replayed.get();
    }

    private boolean isReplay(Link opened) {
        return replayed.filter(own -> own.has(Field.TOML)
                        ? own.get(Field.TOML).equals(opened.get(Field.TOML))
                                && Stream.of(Field.SET, Field.GAME).noneMatch(opened::has)
                        : own.get(Field.PLAY).equals(opened.get(Field.PLAY))
                                && opened.engines().size() == 2)
                .isPresent();
    }

    private void prepare(LinkedRound next, RoundSetup.Opponent opponent) {
        long seed = (long) (Math.random() * RoundSetup.SEEDS);
        round = new Round(
                new RoundSetup(next.game(), next.mode(), opponent, seed).withEveryCoinInSight(), next.network());
        choices = next;
        link = null;
        replayed = Optional.empty();
    }
}
