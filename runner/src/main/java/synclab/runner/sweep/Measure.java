package synclab.runner.sweep;

import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import synclab.runner.Result;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Words;

/** Something that a sweep reads off every run: a metric, or the bandwidth, which is worked out from two metrics. */
public final class Measure {
    public static final Measure BYTES_PER_SECOND = new Measure(
            "bytes_per_second",
            "Bandwidth: `bytes_sent` over `duration_ms`, all nodes together.",
            Result::bytesPerSecond);

    /** The metrics in their own order, then the bandwidth. */
    static final List<Measure> ALL = Stream.concat(
                    Stream.of(Metric.values())
                            .map(metric -> new Measure(metric.key(), metric.help(), result -> result.metric(metric))),
                    Stream.of(BYTES_PER_SECOND))
            .toList();

    private final String key;
    private final String help;
    private final ToLongFunction<Result> read;

    private Measure(String key, String help, ToLongFunction<Result> read) {
        this.key = key;
        this.help = help;
        this.read = read;
    }

    public static Measure of(Metric metric) {
        return ALL.get(List.of(Metric.values()).indexOf(metric));
    }

    /** Throws {@link BadInput} with the nearest name if there is none by this one. */
    public static Measure named(String typed) {
        return ALL.stream()
                .filter(measure -> measure.key.equals(Words.fold(typed)))
                .findFirst()
                .orElseThrow(() -> new BadInput("there is no metric \"" + Words.brief(typed) + "\". Did you mean "
                        + Words.nearest(typed, ALL.stream().map(Measure::key).toList()) + "?"));
    }

    /** Its name in the CSV file. */
    public String key() {
        return key;
    }

    String help() {
        return help;
    }

    long in(Result result) {
        return read.applyAsLong(result);
    }
}
