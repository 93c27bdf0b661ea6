package synclab.runner.internal.measure;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import synclab.net.Fate;
import synclab.net.Network;
import synclab.net.Transit;
import synclab.net.Wiretap;
import synclab.net.internal.link.QueueTap;
import synclab.net.internal.link.Queueing;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Metric;

/** Counts every packet into the journal. */
public final class Traffic implements QueueTap {
    private final Journal journal;

    /** Whether two machines have exchanged a packet, by their addresses. A server or a relay is at 0. */
    private final boolean[][] talked;

    private final long[] bytesTo;
    private final OptionalInt hub;
    private final List<RateMeter> uploads;
    private final List<RateMeter> downloads;
    private Wiretap tap = packet -> {};
    private long lastArrivalMicros;

    /** {@code hub} is the address of the server, the relay or the player who hosts one. A mesh has none. */
    public Traffic(Journal journal, int players, OptionalInt hub) {
        this.hub = hub;
        this.uploads = Stream.generate(RateMeter::new).limit(players + 1).toList();
        this.downloads = Stream.generate(RateMeter::new).limit(players + 1).toList();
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

    /** Counts a datagram that another process of a real game has sent to a machine here. */
    public void receivedFromSocket(int address, int payloadBytes) {
        downloads.get(Network.slot(address)).add(payloadBytes + Transit.HEADER_BYTES, 0);
    }

    public void addMetrics(Map<Metric, Long> metrics, long nowMicros) {
        metrics.put(Metric.MAX_UPLOAD_KBPS, busiestPlayerKbps(uploads, nowMicros));
        metrics.put(Metric.MAX_DOWNLOAD_KBPS, busiestPlayerKbps(downloads, nowMicros));
        // Players who have to punch holes have a rendezvous in the server's place, even if one of them is the host.
        long hosts = hub.orElse(0) > 0 ? uploads.get(hub.getAsInt()).meanKbps(nowMicros) : 0;
        metrics.put(Metric.HUB_UPLOAD_KBPS, hosts + uploads.get(0).meanKbps(nowMicros));
    }

    @Override
    public void sent(Transit packet, Queueing queueing) {
        int lower = Network.slot(Math.min(packet.from(), packet.to()));
        int higher = Math.max(packet.from(), packet.to());
        long[] arrivals = packet.arrivalMicros();
        Tally tally = journal.tally();
        tally.add(Metric.LINKS, talked[lower][higher] ? 0 : 1);
        talked[lower][higher] = true;
        bytesTo[Network.slot(packet.to())] += packet.bytesOnWire();
        long uploadedMicros = packet.micros() + queueing.uplinkMicros();
        if (queueing.uploaded()) {
            uploads.get(Network.slot(packet.from())).add(packet.bytesOnWire(), uploadedMicros);
        }
        if (arrivals.length > 0) {
            downloads
                    .get(Network.slot(packet.to()))
                    .add(packet.bytesOnWire(), uploadedMicros + queueing.downlinkMicros());
        }
        lastArrivalMicros = Math.max(lastArrivalMicros, arrivals.length == 0 ? 0 : arrivals[0]);
        tally.add(Metric.PACKETS_SENT, 1);
        tally.add(Metric.PACKETS_LOST, arrivals.length == 0 ? 1 : 0);
        tally.add(Metric.QUEUE_DROPS, packet.fate() == Fate.QUEUE_FULL ? 1 : 0);
        tally.add(Metric.BYTES_SENT, packet.bytesOnWire());
        tally.digestPacket(packet.micros(), packet.from(), packet.to(), packet.bytes(), arrivals);
        if (journal.isTracing()) {
            journal.add(TraceEvent.Packet.of(packet));
        }
        journal.explainer().sent(packet, queueing);
        tap.sent(packet);
    }

    @Override
    public void fooled(int node, Transit packet) {
        journal.tally().add(Metric.FORGERIES_ACCEPTED, 1);
        journal.trace(now -> new TraceEvent.Fooled(now, node, TraceEvent.Packet.of(packet)));
    }

    private static long busiestPlayerKbps(List<RateMeter> bySlot, long nowMicros) {
        return bySlot.stream()
                .skip(1)
                .mapToLong(meter -> meter.meanKbps(nowMicros))
                .max()
                .orElse(0);
    }
}
