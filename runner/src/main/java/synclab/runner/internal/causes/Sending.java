package synclab.runner.internal.causes;

import synclab.net.LinkQuality;
import synclab.net.Transit;
import synclab.runner.TraceEvent;

/**
 * One packet, and how its trip compares with an ordinary one on its link.
 *
 * @param trouble what to blame if it has not arrived when an ordinary packet would have
 * @param usableMicros when its receiver gets it in a usable state, or {@link #NEVER}
 */
record Sending(TraceEvent.Packet packet, long usualMicros, CauseKind trouble, long usableMicros) {
    static final long NEVER = Long.MAX_VALUE;

    /** {@code listensFromMicros} is when the receiver is switched on. */
    static Sending of(Transit transit, LinkQuality link, boolean signed, long listensFromMicros) {
        TraceEvent.Packet packet = TraceEvent.Packet.of(transit);
        long usual = link.latencyMicros();
        CauseKind loss = switch (transit.fate()) {
            case LOST -> CauseKind.LOST;
            case DROPPED -> CauseKind.DROPPED;
            case QUEUE_FULL -> CauseKind.QUEUE_FULL;
            case CORRUPTED -> CauseKind.CORRUPTED;
            case TAMPERED -> signed ? CauseKind.BAD_SIGNATURE : null;
            case DELIVERED, REPLAYED -> null;
        };
        if (loss != null) {
            return new Sending(packet, usual, loss, NEVER);
        }
        long[] arrivals = transit.arrivalMicros();
        if (arrivals[0] < listensFromMicros) {
            long copy = arrivals[arrivals.length - 1];
            return new Sending(packet, usual, CauseKind.UNHEARD, copy < listensFromMicros ? NEVER : copy);
        }
        boolean beyondJitter = arrivals[0] - transit.micros() > usual + link.jitterMicros();
        return new Sending(
                packet,
                usual,
                link.bandwidthKbps() > 0 && beyondJitter ? CauseKind.QUEUED : CauseKind.LATE,
                readableAt(transit.micros(), arrivals[0] - transit.micros()));
    }

    /** A tick never sees a packet that was sent at its own instant, so even a trip of no time counts as a little. */
    static long readableAt(long sentMicros, long tripMicros) {
        return sentMicros + Math.max(1, tripMicros);
    }

    boolean isDueBy(long micros) {
        return readableAt(packet.micros(), usualMicros) <= micros;
    }

    boolean isMerelyLate() {
        return trouble == CauseKind.LATE || trouble == CauseKind.QUEUED;
    }

    Finding blame() {
        Finding finding = new Finding(trouble).pointingAt(packet);
        return isMerelyLate()
                ? finding.withMillis(Fact.TRIP_MS, usableMicros - packet.micros())
                        .withMillis(Fact.USUAL_MS, usualMicros)
                : finding;
    }

    /** Blames this packet for holding up later ones, in a stream that is delivered in order. */
    Finding blameForBlocking() {
        return new Finding(isMerelyLate() ? CauseKind.BEHIND_LATE : CauseKind.BEHIND_LOST).pointingAt(packet);
    }
}
