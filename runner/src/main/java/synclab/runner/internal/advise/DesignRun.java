package synclab.runner.internal.advise;

import java.util.Map;
import java.util.stream.IntStream;
import synclab.core.Node;
import synclab.net.Network;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.TraceEvent;
import synclab.runner.advise.Design;
import synclab.runner.advise.Reading;
import synclab.runner.batch.Workers;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** One run of one design, and what was measured in it. */
public record DesignRun(Design design, boolean passed, Map<Reading, Long> readings) {
    public static DesignRun ofMatch(Design design, Scenario scenario) {
        int players = scenario.players().size();
        long[] sent = new long[players + 1];
        long[] received = new long[players + 1];
        Result result = Workers.finish(scenario, new Simulation(scenario, event -> {
            if (event instanceof TraceEvent.Packet packet) {
                sent[Network.slot(packet.node())] += packet.bytes();
                received[Network.slot(packet.to())] += packet.bytes();
            }
        }));
        long busiest = IntStream.rangeClosed(1, players)
                .mapToLong(player -> Math.max(sent[player], received[player]))
                .max()
                .orElseThrow();
        long millis = result.metric(Metric.DURATION_MS);
        long stalls = result.metric(Metric.STALL_TICKS);
        return new DesignRun(
                design,
                result.passed(),
                Map.of(
                        Reading.RESPONSE_MS, result.metric(Metric.WORST_RESPONSE_MS),
                        Reading.REMOTE_LAG_MS, result.metric(Metric.REMOTE_LAG_MS),
                        Reading.STALLS_PER_THOUSAND,
                                roundUp(1000 * stalls, (long) players * scenario.get(Settings.TICKS) + stalls),
                        Reading.PLAYER_KBPS, roundUp(Byte.SIZE * busiest, millis),
                        Reading.HOST_KBPS, roundUp(Byte.SIZE * sent[Node.SERVER], millis),
                        Reading.MAX_ROLLBACK, result.metric(Metric.MAX_ROLLBACK),
                        Reading.MAPHACK_PERCENT, result.metric(Metric.MAPHACK_PERCENT),
                        Reading.CATCH_UP_MS, 0L));
    }

    public static DesignRun ofSpectator(Design design, Scenario scenario) {
        Result result = Workers.finish(scenario, new Simulation(scenario, null));
        return new DesignRun(design, result.passed(), Map.of(Reading.CATCH_UP_MS, result.metric(Metric.CATCH_UP_MS)));
    }

    private static long roundUp(long dividend, long divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
