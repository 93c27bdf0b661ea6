package synclab.stage.internal.links;

import java.util.Optional;
import synclab.net.Procedure;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.words.StageWords;
import synclab.statesync.internal.PredictionScope;

/**
 * Which scenarios the page refuses. It has one thread, and cannot split a tick, so these limits keep the worst tick under
 * a second on a slow laptop.
 */
public final class BrowserLimits {
    /** Peers send to every other peer, so a tick's work grows with the square of this. */
    private static final int MOST_PLAYERS = 24;

    /** A packet that is compressed and signed takes over a millisecond. */
    private static final int MOST_PLAYERS_WITH_SLOW_PACKETS = 16;

    /** Each player's machine moves every thing in each frame. This many moves take about 50 ms. */
    private static final int MOST_MOVES_IN_A_FRAME = 12_000;

    /** A rollback, a predicted world or a fast clock runs many frames at once. */
    private static final int MOST_MOVES_IN_A_TICK = 8 * MOST_MOVES_IN_A_FRAME;

    /** The most inputs that a client keeps to replay. */
    private static final int DEEPEST_REPLAY = 256;

    /** A call goes to every player at once. */
    private static final int MOST_CALL_BYTES = 2_000_000;

    /** A call with no file takes as long as one with this many bytes. */
    private static final int BYTES_FOR_A_CALL = 300;

    private BrowserLimits() {}

    public static boolean allow(Scenario scenario) {
        return refusalOf(scenario, StageWords.in(Messages.locale())).isEmpty();
    }

    /** Why the page will not run the scenario, as a sentence. It is empty if the page will. */
    public static Optional<String> refusalOf(Scenario scenario, StageWords words) {
        long players = scenario.players().size();
        int things = scenario.get(Settings.UNITS) + scenario.get(Settings.COINS);
        long moves = players * (players + things);
        long frames = framesAtOnce(scenario);
        long turns = Math.max(
                ticksAtOnce(scenario), Clocks.tickOf(scenario).millisOf(1) / scenario.get(Settings.HEARTBEAT_MS));
        long callBytes = players
                * scenario.calls().stream().mapToLong(BrowserLimits::bytesOf).sum();
        boolean hasSlowPackets = scenario.get(Settings.DEFLATE) || scenario.get(Settings.HMAC);
        int mostPlayers = hasSlowPackets ? MOST_PLAYERS_WITH_SLOW_PACKETS : MOST_PLAYERS;
        if (players > mostPlayers) {
            return Optional.of(words.get(
                    hasSlowPackets ? "page.tooLarge.slowPackets" : "page.tooLarge.players", players, mostPlayers));
        } else if (moves > MOST_MOVES_IN_A_FRAME) {
            return Optional.of(words.get("page.tooLarge.things", players, things));
        } else if (moves * frames > MOST_MOVES_IN_A_TICK) {
            return Optional.of(words.get("page.tooLarge.frames", players, things, frames));
        } else if (players * players * turns > (long) mostPlayers * mostPlayers) {
            return Optional.of(words.get("page.tooLarge.messages", players, turns));
        } else if (callBytes > MOST_CALL_BYTES) {
            return Optional.of(words.get("page.tooLarge.calls", callBytes / 1000, MOST_CALL_BYTES / 1000));
        }
        return Optional.empty();
    }

    /** Under any engine, since the rows can be changed. */
    private static long framesAtOnce(Scenario scenario) {
        boolean predictsWorld = scenario.get(Settings.named("statesync.predict")) == PredictionScope.WORLD;
        return ticksAtOnce(scenario)
                * Math.max(predictsWorld ? DEEPEST_REPLAY : 1, scenario.get(Settings.MAX_PREDICTION));
    }

    /** How many ticks the fastest clock has in the time of one true tick. */
    private static long ticksAtOnce(Scenario scenario) {
        return scenario.players().stream()
                .mapToLong(player -> player.get(Settings.CLOCK_PERCENT) / 100)
                .reduce(1, Math::max);
    }

    private static int bytesOf(Values call) {
        return BYTES_FOR_A_CALL + (call.get(Settings.PROCEDURE) == Procedure.FILE ? call.get(Settings.FILE_BYTES) : 0);
    }
}
