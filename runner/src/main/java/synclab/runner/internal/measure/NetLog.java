package synclab.runner.internal.measure;

import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;
import synclab.net.Call;
import synclab.net.NetEvent;
import synclab.net.Procedure;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Metric;

/** Listens to every machine's network code. */
public final class NetLog {
    private final Journal journal;
    private final Tally tally;
    private final Function<Call, OptionalLong> whenCalled;
    private final boolean timesHeartbeats;
    private long disconnects;
    private long roundTrips;
    private long roundTripMicros;

    /**
     * Starts listening.
     *
     * @param whenCalled the time in microseconds at which the scenario made a remote call
     * @param timesHeartbeats false for the echo engine, which times the round trips of its own messages instead
     */
    public NetLog(Journal journal, Function<Call, OptionalLong> whenCalled, boolean timesHeartbeats) {
        this.journal = journal;
        this.tally = journal.tally();
        this.whenCalled = whenCalled;
        this.timesHeartbeats = timesHeartbeats;
    }

    public void add(int node, NetEvent event) {
        if (event instanceof NetEvent.Connected connected) {
            tally.add(Metric.RECONNECTS, connected.again() ? 1 : 0);
        } else if (event instanceof NetEvent.Disconnected ended && ended.cause() != NetEvent.Cause.LEFT) {
            disconnects++;
            tally.add(Metric.DISCONNECTS, 1);
            tally.earliest(Metric.FIRST_DISCONNECT_MS, journal.nowMicros() / 1000);
        } else if (event instanceof NetEvent.RoundTrip sample && timesHeartbeats) {
            addRoundTrip(sample.micros());
        } else if (event instanceof NetEvent.Rejected rejected) {
            tally.add(rejected.flaw() == NetEvent.Flaw.CORRUPT ? Metric.PACKETS_CORRUPT : Metric.PACKETS_REFUSED, 1);
        } else if (event instanceof NetEvent.Resent) {
            tally.add(Metric.RESENDS, 1);
        } else if (event instanceof NetEvent.Unblocked unblocked) {
            tally.highest(Metric.MAX_BLOCKED_MS, unblocked.micros() / 1000);
        } else if (event instanceof NetEvent.Overflowed) {
            tally.add(Metric.MESSAGES_DROPPED, 1);
        } else if (event instanceof NetEvent.Called called) {
            addCall(called);
        }
        journal.trace(now -> new TraceEvent.Net(now, node, event));
    }

    public long disconnects() {
        return disconnects;
    }

    public void addRoundTrip(long micros) {
        roundTrips++;
        roundTripMicros += micros;
        tally.highest(Metric.RTT_MAX_MS, (micros + 500) / 1000);
    }

    public void addMetrics(Map<Metric, Long> metrics) {
        metrics.put(Metric.RTT_MEAN_MS, (roundTripMicros / Math.max(1, roundTrips) + 500) / 1000);
    }

    private void addCall(NetEvent.Called called) {
        tally.add(called.ran() ? Metric.CALLS_RUN : Metric.CALLS_REFUSED, 1);
        Procedure procedure = called.call().procedure();
        if (procedure == Procedure.CHAT || procedure == Procedure.FILE) {
            whenCalled
                    .apply(called.call())
                    .ifPresent(made -> tally.highest(
                            procedure == Procedure.CHAT ? Metric.CHAT_MS : Metric.FILE_MS,
                            (journal.nowMicros() - made) / 1000));
        }
    }
}
