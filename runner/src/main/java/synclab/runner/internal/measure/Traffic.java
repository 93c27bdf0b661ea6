package synclab.runner.internal.measure;

import synclab.net.Fate;
import synclab.net.Network;
import synclab.net.Transit;
import synclab.net.Wiretap;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Metric;

/** Counts every packet into the journal. */
public final class Traffic implements Wiretap {
    private final Journal journal;

    /** Whether two machines have exchanged a packet, by their addresses. A server or a relay is at 0. */
    private final boolean[][] talked;

    private final long[] bytesTo;
    private Wiretap tap = packet -> {};
    private long lastArrivalMicros;

    public Traffic(Journal journal, int players) {
        this.journal = journal;
        this.talked = new boolean[players + 1][players + 1];
        this.bytesTo = new long[players + 1];
    }

    public long bytesTo(int player) {
        return bytesTo[player];
    }

    /** When the last of the packets sent so far will arrive. */
    public long lastArrivalMicros() {
        return lastArrivalMicros;
    }

    public void tap(Wiretap wiretap) {
        tap = wiretap;
    }

    @Override
    public void sent(Transit packet) {
        int lower = Network.slot(Math.min(packet.from(), packet.to()));
        int higher = Math.max(packet.from(), packet.to());
        long[] arrivals = packet.arrivalMicros();
        Tally tally = journal.tally();
        tally.add(Metric.LINKS, talked[lower][higher] ? 0 : 1);
        talked[lower][higher] = true;
        bytesTo[Network.slot(packet.to())] += packet.bytesOnWire();
        lastArrivalMicros = Math.max(lastArrivalMicros, arrivals.length == 0 ? 0 : arrivals[0]);
        tally.add(Metric.PACKETS_SENT, 1);
        tally.add(Metric.PACKETS_LOST, arrivals.length == 0 ? 1 : 0);
        tally.add(Metric.QUEUE_DROPS, packet.fate() == Fate.QUEUE_FULL ? 1 : 0);
        tally.add(Metric.BYTES_SENT, packet.bytesOnWire());
        tally.digestPacket(packet.micros(), packet.from(), packet.to(), packet.bytes(), arrivals);
        journal.trace(now -> TraceEvent.Packet.of(packet));
        journal.explainer().sent(packet);
        tap.sent(packet);
    }

    @Override
    public void fooled(int node, Transit packet) {
        journal.tally().add(Metric.FORGERIES_ACCEPTED, 1);
        journal.trace(now -> new TraceEvent.Fooled(now, node, TraceEvent.Packet.of(packet)));
    }
}
