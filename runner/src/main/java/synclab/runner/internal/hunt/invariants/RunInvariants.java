package synclab.runner.internal.hunt.invariants;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import synclab.net.NetEvent;
import synclab.runner.NodeNames;
import synclab.runner.TraceEvent;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.internal.hunt.Fairness;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Settings;

/** What must hold under every engine, about the metrics, the inputs, the packets and the remote calls. */
final class RunInvariants {
    /** Ethernet's limit. A larger packet would be fragmented or dropped on most real paths. */
    private static final int MAX_PACKET_BYTES = 1500;

    private RunInvariants() {}

    static void check(CheckedRun run) {
        checkMetrics(run);
        checkInputs(run);
        checkPackets(run);
        checkCalls(run);
    }

    private static void checkMetrics(CheckedRun run) {
        run.result
                .metrics()
                .forEach((metric, value) ->
                        run.require(CheckKind.METRICS_ADD_UP, value >= 0, () -> metric.key() + " is " + value));
        requireRising(run, Metric.BEST_RESPONSE_MS, Metric.RESPONSE_MS, Metric.WORST_RESPONSE_MS, Metric.DURATION_MS);
        requireRising(run, Metric.REMOTE_LAG_MS, Metric.DURATION_MS);
        requireRising(
                run,
                Metric.BEST_KEY_TO_SCREEN_MS,
                Metric.KEY_TO_SCREEN_MS,
                Metric.WORST_KEY_TO_SCREEN_MS,
                Metric.DURATION_MS);
        requireRising(run, Metric.KEY_TO_SCREEN_P95_MS, Metric.DURATION_MS);
        requireRising(run, Metric.REMOTE_LAG_P95_MS, Metric.DURATION_MS);
        requireRising(run, Metric.MEAN_REPAIR, Metric.MAX_REPAIR);
        requireRising(run, Metric.MEAN_WORLD_REPAIR, Metric.MAX_WORLD_REPAIR, Metric.MAX_REPAIR);
        requireRising(run, Metric.ROLLBACKS, Metric.RESIMULATED_FRAMES);
        requireRising(run, Metric.CATCH_UP_MS, Metric.DURATION_MS);
        requireRising(run, Metric.RTT_MEAN_MS, Metric.RTT_MAX_MS);
        requireRising(run, Metric.HITS, Metric.SHOTS);
        requireRising(run, Metric.QUEUE_DROPS, Metric.PACKETS_LOST, Metric.PACKETS_SENT);
        requireRising(run, Metric.RECONNECTS, Metric.DISCONNECTS);
    }

    private static void requireRising(CheckedRun run, Metric... metrics) {
        for (int index = 1; index < metrics.length; index++) {
            Metric lower = metrics[index - 1];
            Metric higher = metrics[index];
            run.require(
                    CheckKind.METRICS_ADD_UP,
                    run.result.metric(lower) <= run.result.metric(higher),
                    () -> lower.key() + " is " + run.result.metric(lower) + ", above " + higher.key() + " at "
                            + run.result.metric(higher));
        }
    }

    private static void checkInputs(CheckedRun run) {
        int[] last = new int[run.start.playerCount() + 1];
        for (TraceEvent.InputGiven given : run.events(TraceEvent.InputGiven.class)) {
            int expected = ++last[given.node()];
            run.require(
                    CheckKind.INPUTS_IN_ORDER,
                    given.number() == expected && expected <= run.scenario.get(Settings.TICKS),
                    () -> NodeNames.of(given.node()) + " gave input " + given.number() + " after " + (expected - 1));
        }
    }

    private static void checkPackets(CheckedRun run) {
        for (TraceEvent.Packet packet : run.events(TraceEvent.Packet.class)) {
            run.require(
                    CheckKind.PACKETS_FIT,
                    packet.bytes() <= MAX_PACKET_BYTES,
                    () -> NodeNames.of(packet.node()) + " sent a packet of " + packet.bytes() + " bytes");
        }
        for (TraceEvent.Net net : run.events(TraceEvent.Net.class)) {
            run.require(
                    CheckKind.PACKETS_PARSE,
                    !(net.event() instanceof NetEvent.Rejected rejected && rejected.flaw() == NetEvent.Flaw.MALFORMED),
                    () -> NodeNames.of(net.node()) + " could not read an undamaged packet at " + net.micros() / 1000
                            + " ms");
        }
        if (run.scenario.get(Settings.HMAC)) {
            run.requireZero(CheckKind.NO_FORGERY, Metric.FORGERIES_ACCEPTED, "every packet is signed");
        }
    }

    private static void checkCalls(CheckedRun run) {
        Set<List<Integer>> ran = new HashSet<>();
        for (TraceEvent.Net net : run.events(TraceEvent.Net.class)) {
            if (net.event() instanceof NetEvent.Called called && called.ran()) {
                int number = called.call().number();
                int channel = run.scenario.calls().get(number - 1).get(Settings.CALL_CHANNEL);
                run.require(
                        CheckKind.CALLS_RUN_ONCE,
                        ran.add(List.of(net.node(), number)) || !Fairness.isReliable(run.scenario, channel),
                        () -> NodeNames.of(net.node()) + " ran call " + number + " twice, from a reliable channel");
            }
        }
    }
}
