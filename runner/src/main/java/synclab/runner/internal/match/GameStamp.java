package synclab.runner.internal.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import synclab.core.Hash;
import synclab.core.World;
import synclab.core.game.Kind;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.engine.GameFault;
import synclab.runner.internal.bots.AnyGameBots;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/**
 * Tells two versions of a game apart before a real game begins, by what they do. The host sends it as a comment at the
 * end of the scenario. A difference that the short trial does not reach shows later, as a desync or as corrections.
 *
 * @param kinds a hash of the kinds and their fields, which decide how a snapshot is read
 * @param trial a hash of every frame of a short game, or {@link #UNREPEATABLE}
 */
public record GameStamp(long kinds, long trial) {
    /** A game that plays differently each time can still be played under state sync, so its trial is not compared. */
    private static final long UNREPEATABLE = 0;

    private static final int TRIAL_FRAMES = 200;
    private static final String OPENING = "\n# game stamp: ";
    private static final Pattern NUMBERS = Pattern.compile("(\\d{1,18}) (\\d{1,18})\n");

    /** The scenario as a host sends it. The grid game is part of SyncLab, and needs no stamp. */
    public static String textOf(Scenario scenario) {
        if (Games.isGrid(scenario)) {
            return scenario.toToml();
        }
        GameStamp stamp = of(scenario);
        return scenario.toToml() + OPENING + stamp.kinds + " " + stamp.trial + "\n";
    }

    /** The stamp of a host's text. It is empty until the whole of the text has arrived. */
    public static Optional<GameStamp> in(String text) {
        int at = text.lastIndexOf(OPENING);
        Matcher numbers = NUMBERS.matcher(at < 0 ? "" : text.substring(at + OPENING.length()));
        return numbers.matches()
                ? Optional.of(new GameStamp(Long.parseLong(numbers.group(1)), Long.parseLong(numbers.group(2))))
                : Optional.empty();
    }

    /** Whether this machine's code for the scenario's game does what the host's did. */
    public boolean fits(Scenario scenario) {
        GameStamp own = of(scenario);
        return kinds == own.kinds && (trial == own.trial || trial == UNREPEATABLE);
    }

    private static GameStamp of(Scenario scenario) {
        EngineGame game = Games.of(scenario);
        long kinds = 0;
        for (Kind kind : game.kinds()) {
            for (char letter : (kind.name() + kind.fields()).toCharArray()) {
                kinds = Hash.add(kinds, letter);
            }
        }
        long trial = trialOf(game, scenario);
        return new GameStamp(shortened(kinds), trial == trialOf(game, scenario) ? shortened(trial) : UNREPEATABLE);
    }

    private static long trialOf(EngineGame game, Scenario scenario) {
        long seed = scenario.get(Settings.SEED);
        long hash = 0;
        try {
            World world = game.start(Games.playersOf(scenario), seed);
            for (int frame = 1; frame <= TRIAL_FRAMES; frame++) {
                List<Integer> inputs = new ArrayList<>();
                for (int player = 1; player <= world.playerCount(); player++) {
                    inputs.add(AnyGameBots.wandering(Hash.of(seed, player), frame));
                }
                world = game.step(world, inputs);
                hash = Hash.add(hash, world.hash());
            }
            return hash;
        } catch (GameFault sameInEveryCopy) {
            // The real game may never get there. If it does, it says what went wrong.
            return hash;
        }
    }

    /** From 1 to 2 to the power of 56, which is easy to write and to read back. */
    private static long shortened(long hash) {
        return (hash >>> 8) + 1;
    }
}
