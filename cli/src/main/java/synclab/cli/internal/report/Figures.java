package synclab.cli.internal.report;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import synclab.core.Hash;
import synclab.runner.Cells;
import synclab.runner.Diagnosis;
import synclab.runner.Result;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;

/** The figures that a person reads first, in words and units. */
public final class Figures {
    /** It is left out unless it matters to some result. */
    record Line(String label, Predicate<Result> matters, Function<Result, String> value) {}

    private static final List<Line> ALL = List.of(
            ofGame("response time", Figures::response),
            new Line("others see it after", Figures::knowsOtherScreens, Figures::remoteLag),
            ofGame("stalls", result -> counted(result, Metric.STALL_TICKS, "tick")),
            ofGame("corrections", Figures::corrections),
            about(Metric.ROLLBACKS, "rollbacks", Figures::rollbacks),
            about(Metric.SLOWED_TICKS, "slowed", result -> counted(result, Metric.SLOWED_TICKS, "tick")),
            about(Metric.STARVED_TICKS, "starved", result -> counted(result, Metric.STARVED_TICKS, "tick")),
            about(Metric.SHOTS, "hits", result -> result.metric(Metric.HITS) + " of " + result.metric(Metric.SHOTS)),
            about(
                    Metric.REJECTED_INPUTS,
                    "rejected inputs",
                    result -> String.valueOf(result.metric(Metric.REJECTED_INPUTS))),
            about(Metric.ILLEGAL_MOVES, "illegal moves", result -> String.valueOf(result.metric(Metric.ILLEGAL_MOVES))),
            about(Metric.MAPHACK_PERCENT, "map hack sees", result -> result.metric(Metric.MAPHACK_PERCENT) + "%"),
            about(Metric.CATCH_UP_MS, "catch-up", Figures::catchUp),
            about(Metric.ECHOES, "echoes", result -> String.valueOf(result.metric(Metric.ECHOES))),
            about(
                    Metric.RTT_MAX_MS,
                    "round trip",
                    result -> result.metric(Metric.RTT_MEAN_MS) + " ms, up to " + result.metric(Metric.RTT_MAX_MS)),
            count(Metric.RESENDS, "resends", ""),
            count(Metric.MAX_BLOCKED_MS, "blocked for up to", " ms"),
            about(
                    Metric.DISCONNECTS,
                    "disconnects",
                    result -> result.metric(Metric.DISCONNECTS) + ", first at "
                            + result.metric(Metric.FIRST_DISCONNECT_MS) + " ms"),
            count(Metric.RECONNECTS, "reconnects", ""),
            count(Metric.CHAT_MS, "chat took", " ms"),
            count(Metric.FILE_MS, "file took", " ms"),
            count(Metric.CALLS_REFUSED, "calls refused", ""),
            count(Metric.MESSAGES_DROPPED, "messages dropped", ""),
            count(Metric.PACKETS_CORRUPT, "packets corrupt", ""),
            count(Metric.PACKETS_REFUSED, "packets refused", ""),
            count(Metric.FORGERIES_ACCEPTED, "forgeries accepted", ""),
            about(
                    Metric.STRANGER_PACKETS,
                    "from strangers",
                    result -> counted(result, Metric.STRANGER_PACKETS, "packet")),
            always("bandwidth", result -> result.bytesPerSecond() + " bytes/s"),
            always("links", result -> String.valueOf(result.metric(Metric.LINKS))),
            always(
                    "packets lost",
                    result -> result.metric(Metric.PACKETS_LOST) + " of " + result.metric(Metric.PACKETS_SENT)),
            always("duration", result -> result.metric(Metric.DURATION_MS) + " ms"),
            always("digest", result -> Hash.hex(result.digest())));

    private Figures() {}

    /** Those that have something to say about these results. */
    static List<Line> of(List<Result> results) {
        return ALL.stream()
                .filter(figure -> results.stream().anyMatch(figure.matters()))
                .toList();
    }

    static String desync(Diagnosis diagnosis) {
        return "desync at frame " + diagnosis.frame() + ": " + diagnosis.describe();
    }

    public static String verdict(boolean passed) {
        return passed ? "PASS" : "FAIL";
    }

    /** A process in a real game knows only its own. */
    private static boolean knowsOtherScreens(Result result) {
        return result.engine() != Engine.ECHO && result.nodes().size() > 1;
    }

    private static String remoteLag(Result result) {
        return !result.hasOthers() ? "(no others)" : result.metric(Metric.REMOTE_LAG_MS) + " ms";
    }

    private static String corrections(Result result) {
        long count = result.metric(Metric.CORRECTIONS);
        return count == 0 ? "0" : count + ", up to " + Cells.format(result.metric(Metric.MAX_CORRECTION)) + " cells";
    }

    private static String response(Result result) {
        long best = result.metric(Metric.BEST_RESPONSE_MS);
        long worst = result.metric(Metric.WORST_RESPONSE_MS);
        return result.metric(Metric.RESPONSE_MS) + " ms" + (best == worst ? "" : " (" + best + " to " + worst + ")");
    }

    private static String rollbacks(Result result) {
        long count = result.metric(Metric.ROLLBACKS);
        return count == 0 ? "0" : count + ", up to " + counted(result, Metric.MAX_ROLLBACK, "frame");
    }

    private static String catchUp(Result result) {
        return result.metric(Metric.CATCH_UP_MS) + " ms, " + counted(result, Metric.CATCH_UP_FRAMES, "frame") + ", "
                + result.metric(Metric.CATCH_UP_BYTES) + " B";
    }

    private static String counted(Result result, Metric metric, String noun) {
        return result.metric(metric) + " " + noun + (result.metric(metric) == 1 ? "" : "s");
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

    private static Line count(Metric topic, String label, String unit) {
        return about(topic, label, result -> result.metric(topic) + unit);
    }
}
