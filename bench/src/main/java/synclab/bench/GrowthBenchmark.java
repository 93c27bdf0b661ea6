package synclab.bench;

import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import synclab.runner.Simulation;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;

/** Whether a run ten times as long takes ten times the time and no more memory. */
public final class GrowthBenchmark {
    private static final int TICKS = 100_000;
    private static final int TIMES = 10;
    private static final int TRIES = 5;

    private record RunCost(long nanos, long heapBytes) {}

    private record ShortAndLong(RunCost shorter, RunCost longer) {
        double ratio() {
            return (double) longer.nanos() / shorter.nanos();
        }
    }

    private GrowthBenchmark() {}

    public static void main(String[] args) {
        for (Engine engine : Engine.syncing()) {
            Scenario scenario = Scenarios.parse("growth", "[network]\nloss_percent = 5", List.of())
                    .with(Settings.ENGINE, engine);
            ShortAndLong median = Stream.generate(() -> pairOf(scenario))
                    .limit(TRIES)
                    .sorted(Comparator.comparingDouble(ShortAndLong::ratio))
                    .toList()
                    .get(TRIES / 2);
            System.out.printf(
                    "%s: %d ms and %d kB in use; then %d ms (%.1f times) and %d kB%n",
                    engine.key(),
                    median.shorter().nanos() / 1_000_000,
                    median.shorter().heapBytes() / 1000,
                    median.longer().nanos() / 1_000_000,
                    median.ratio(),
                    median.longer().heapBytes() / 1000);
        }
    }

    /** The short run's cost is a mean of ten, so that both lengths meet as much of the machine's noise. */
    private static ShortAndLong pairOf(Scenario scenario) {
        long nanos = 0;
        long heapBytes = 0;
        for (int run = 0; run < TIMES; run++) {
            RunCost cost = costOf(scenario.with(Settings.TICKS, TICKS));
            nanos += cost.nanos();
            heapBytes += cost.heapBytes();
        }
        return new ShortAndLong(
                new RunCost(nanos / TIMES, heapBytes / TIMES), costOf(scenario.with(Settings.TICKS, TIMES * TICKS)));
    }

    /** The heap is measured after a collection, with the finished run still held. */
    private static RunCost costOf(Scenario scenario) {
        long start = System.nanoTime();
        Simulation simulation = new Simulation(scenario, null);
        try {
            simulation.finish();
            long nanos = System.nanoTime() - start;
            System.gc();
            return new RunCost(
                    nanos,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        } finally {
            Reference.reachabilityFence(simulation);
        }
    }
}
