package synclab.cli.internal.report;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.core.Hash;
import synclab.core.Node;
import synclab.core.World;
import synclab.core.internal.engine.Things;
import synclab.runner.Cells;
import synclab.runner.Diagnosis;
import synclab.runner.Result;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;

/** The figures that a person reads first, in words and units. */
public final class Figures {
    /** One row of the summary. It is printed only if {@code matters} holds for at least one result. */
    record Line(String label, Predicate<Result> matters, Function<Result, String> value) {}

    private static final List<Line> ALL = List.of(
            ofGame("key to screen", Figures::keyToScreen),
            tail(Metric.KEY_TO_SCREEN_MS, Metric.KEY_TO_SCREEN_P95_MS),
            new Line(
                    "response time",
                    result -> result.metric(Metric.RESPONSE_MS) != result.metric(Metric.KEY_TO_SCREEN_MS),
                    result -> withUnit(result, Metric.RESPONSE_MS)),
            new Line("others see it after", Figures::knowsOtherScreens, Figures::remoteLag),
            tail(Metric.REMOTE_LAG_MS, Metric.REMOTE_LAG_P95_MS),
            aboveZero(Metric.VIEW_ERROR, "others drawn off by"),
            aboveZero(Metric.THING_ERROR, "things drawn off by"),
            ofGame("game speed", result -> withUnit(result, Metric.GAME_SPEED_PERCENT)),
            ofGame("stalls", result -> withUnit(result, Metric.STALL_TICKS)),
            ofGame("corrections", Figures::corrections),
            about(Metric.ROLLBACKS, "rollbacks", Figures::rollbacks),
            aboveZero(Metric.WORLD_REPAIRS, "world repairs"),
            aboveZero(Metric.MEAN_REPAIR, "mean repair"),
            aboveZero(Metric.SLOWED_TICKS, "slowed"),
            aboveZero(Metric.STARVED_TICKS, "starved"),
            about(Metric.SHOTS, "hits", result -> result.metric(Metric.HITS) + " of " + result.metric(Metric.SHOTS)),
            aboveZero(Metric.REJECTED_INPUTS, "rejected inputs"),
            aboveZero(Metric.ILLEGAL_MOVES, "illegal moves"),
            aboveZero(Metric.MAPHACK_PERCENT, "map hack sees"),
            about(Metric.CATCH_UP_MS, "catch-up", Figures::catchUp),
            aboveZero(Metric.RESYNCS, "resyncs"),
            aboveZero(Metric.MIGRATIONS, "changes of host"),
            aboveZero(Metric.ECHOES, "echoes"),
            about(
                    Metric.RTT_MAX_MS,
                    "round trip",
                    result -> result.metric(Metric.RTT_MEAN_MS) + " ms, up to " + result.metric(Metric.RTT_MAX_MS)),
            aboveZero(Metric.RESENDS, "resends"),
            aboveZero(Metric.MAX_BLOCKED_MS, "blocked for up to"),
            about(
                    Metric.DISCONNECTS,
                    "disconnects",
                    result -> result.metric(Metric.DISCONNECTS) + ", first at "
                            + withUnit(result, Metric.FIRST_DISCONNECT_MS)),
            aboveZero(Metric.RECONNECTS, "reconnects"),
            aboveZero(Metric.PAIRS_DIRECT, "pairs direct"),
            aboveZero(Metric.PAIRS_RELAYED, "pairs relayed"),
            aboveZero(Metric.PAIRS_UNCONNECTED, "pairs cut off"),
            aboveZero(Metric.NAT_CONNECT_MS, "connected after"),
            aboveZero(Metric.MAPPINGS_EXPIRED, "mappings expired"),
            aboveZero(Metric.NAT_DROPS, "NAT drops"),
            aboveZero(Metric.CHAT_MS, "chat took"),
            aboveZero(Metric.FILE_MS, "file took"),
            aboveZero(Metric.CALLS_REFUSED, "calls refused"),
            aboveZero(Metric.MESSAGES_DROPPED, "messages dropped"),
            aboveZero(Metric.PACKETS_CORRUPT, "packets corrupt"),
            aboveZero(Metric.PACKETS_REFUSED, "packets refused"),
            aboveZero(Metric.FORGERIES_ACCEPTED, "forgeries accepted"),
            about(
                    Metric.STRANGER_PACKETS,
                    "from strangers",
                    result -> counted(result, Metric.STRANGER_PACKETS, "packet")),
            always("bandwidth", result -> result.bytesPerSecond() + " bytes/s"),
            always("links", result -> withUnit(result, Metric.LINKS)),
            always(
                    "packets lost",
                    result -> result.metric(Metric.PACKETS_LOST) + " of " + result.metric(Metric.PACKETS_SENT)),
            always("duration", result -> withUnit(result, Metric.DURATION_MS)),
            always("digest", result -> Hash.hex(result.digest())));

    private Figures() {}

    /** The rows that have something to say about these results. */
    static List<Line> of(List<Result> results) {
        int seats = results.stream()
                .flatMap(result -> scoredWorldOf(result).stream())
                .mapToInt(World::playerCount)
                .max()
                .orElse(0);
        return Stream.concat(IntStream.rangeClosed(1, seats).mapToObj(Figures::scoreOf), ALL.stream())
                .filter(figure -> results.stream().anyMatch(figure.matters()))
                .toList();
    }

    static String desync(Diagnosis diagnosis) {
        return "desync at frame " + diagnosis.frame() + ": " + diagnosis.describe();
    }

    public static String verdict(boolean passed) {
        return passed ? "PASS" : "FAIL";
    }

    /** In a real game each process sees only its own screen. */
    private static boolean knowsOtherScreens(Result result) {
        return result.engine() != Engine.ECHO && result.nodes().size() > 1;
    }

    private static String remoteLag(Result result) {
        return !result.hasOthers() ? "(no others)" : withUnit(result, Metric.REMOTE_LAG_MS);
    }

    private static String corrections(Result result) {
        long count = result.metric(Metric.CORRECTIONS);
        // Another game's player may be wrong in its speed or its health alone, and such a correction has no size.
        boolean hasSize = isGrid(result) ? count > 0 : result.metric(Metric.MAX_CORRECTION) > 0;
        return count + (hasSize ? ", up to " + withUnit(result, Metric.MAX_CORRECTION) : "");
    }

    private static Line scoreOf(int player) {
        Function<Result, Optional<String>> score = result -> scoredWorldOf(result)
                .filter(world -> world.has(player))
                .map(world -> String.valueOf(world.player(player).score()));
        return new Line(
                "P" + player + "'s score",
                result -> score.apply(result).isPresent(),
                result -> score.apply(result).orElse("-"));
    }

    /**
     * The final world of a game, other than the grid game, that keeps a score. It is the server's, or else that of a peer
     * who played to the end.
     */
    private static Optional<World> scoredWorldOf(Result result) {
        return result.nodes().stream()
                .filter(node -> node.address() == Node.SERVER || node.world().has(node.address()))
                .min(Comparator.comparing(node -> node.address() != Node.SERVER))
                .map(Result.NodeState::world)
                .filter(world -> Things.of(world).stream()
                        .anyMatch(thing -> thing.kind().fields().contains("score")));
    }

    private static boolean isGrid(Result result) {
        return result.nodes().stream().allMatch(node -> node.world().game().isEmpty());
    }

    private static String keyToScreen(Result result) {
        if (result.metric(Metric.KEY_CHANGES) == 0) {
            return "(no keys)";
        }
        long best = result.metric(Metric.BEST_KEY_TO_SCREEN_MS);
        long worst = result.metric(Metric.WORST_KEY_TO_SCREEN_MS);
        return withUnit(result, Metric.KEY_TO_SCREEN_MS) + (best == worst ? "" : " (" + best + " to " + worst + ")");
    }

    private static String rollbacks(Result result) {
        long count = result.metric(Metric.ROLLBACKS);
        return count == 0 ? "0" : count + ", up to " + counted(result, Metric.MAX_ROLLBACK, "frame");
    }

    private static String catchUp(Result result) {
        return result.metric(Metric.CATCH_UP_MS) + " ms, " + counted(result, Metric.CATCH_UP_FRAMES, "frame") + ", "
                + withUnit(result, Metric.CATCH_UP_BYTES);
    }

    private static String withUnit(Result result, Metric metric) {
        long value = result.metric(metric);
        return switch (ScenarioInternals.get().unitOf(metric)) {
            case MILLICELLS ->
                (isGrid(result)
                                ? Cells.format(value)
                                : BigDecimal.valueOf(value, 3).toPlainString()) + " cells";
            case BYTES -> value + " B";
            case MILLISECONDS -> value + " ms";
            case TICKS -> counted(result, metric, "tick");
            case PERCENT -> value + "%";
            default -> String.valueOf(value);
        };
    }

    private static String counted(Result result, Metric metric, String noun) {
        return result.metric(metric) + " " + noun + (result.metric(metric) == 1 ? "" : "s");
    }

    /** A row under a mean, for when the mean hides waits that are longer. */
    private static Line tail(Metric mean, Metric percentile) {
        return new Line(
                "  95% within",
                result -> result.metric(percentile) > result.metric(mean), result -> withUnit(result, percentile));
    }

    private static Line always(String label, Function<Result, String> value) {
        return new Line(label, result -> true, value);
    }

    private static Line about(Metric topic, String label, Function<Result, String> value) {
        return new Line(label, result -> result.metric(topic) > 0, value);
    }

    private static Line ofGame(String label, Function<Result, String> value) {
        return new Line(label, result -> result.engine() != Engine.ECHO, value);
    }

    private static Line aboveZero(Metric metric, String label) {
        return about(metric, label, result -> withUnit(result, metric));
    }
}
