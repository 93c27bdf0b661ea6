package synclab.runner;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import synclab.core.World;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;

/**
 * The outcome of a run.
 *
 * @param digest a hash of every input, frame and packet, with its time
 * @param nodes each node's final picture of the world. A relay has none.
 * @param diagnosis what first differed, after a desync
 * @param notes what is odd about the scenario, and fails no check
 */
public record Result(
        String scenario,
        Engine engine,
        long seed,
        long digest,
        Map<Metric, Long> metrics,
        List<Check> checks,
        List<NodeState> nodes,
        Optional<Diagnosis> diagnosis,
        List<String> notes) {
    public Result {
        metrics = Collections.unmodifiableMap(new EnumMap<>(metrics));
        checks = List.copyOf(checks);
        nodes = List.copyOf(nodes);
        notes = List.copyOf(notes);
    }

    /** A result with no notes. */
    public Result(
            String scenario,
            Engine engine,
            long seed,
            long digest,
            Map<Metric, Long> metrics,
            List<Check> checks,
            List<NodeState> nodes,
            Optional<Diagnosis> diagnosis) {
        this(scenario, engine, seed, digest, metrics, checks, nodes, diagnosis, List.of());
    }

    public record NodeState(int address, World world) {}

    public boolean passed() {
        return checks.stream().allMatch(Check::passed);
    }

    /** Whether the run settled or reached its {@code stop_ms}, rather than getting stuck. */
    public boolean finished() {
        return checks.stream().anyMatch(check -> check.name().equals(CheckKind.FINISHED.key()) && check.passed());
    }

    /** Whether there was more than one player. */
    public boolean hasOthers() {
        return nodes.get(0).world().playerCount() > 1;
    }

    public long metric(Metric metric) {
        return requireNonNull(metrics.get(metric));
    }

    /** The mean rate at which all nodes together sent, in bytes a second. */
    public long bytesPerSecond() {
        return Math.round(1000.0 * metric(Metric.BYTES_SENT) / Math.max(1, metric(Metric.DURATION_MS)));
    }
}
