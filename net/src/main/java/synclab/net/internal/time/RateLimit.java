package synclab.net.internal.time;

/** Spaces packets out to a number of kilobits a second. */
public final class RateLimit {
    private long freeMicros;

    /** When the last packet will have gone out. */
    public long freeMicros() {
        return freeMicros;
    }

    /** Charges for a packet, which delays the next one. A rate of 0 is no limit. */
    public void spend(long nowMicros, int bytes, int kbps) {
        freeMicros = kbps == 0 ? nowMicros : Math.max(freeMicros, nowMicros) + 8000L * bytes / kbps;
    }
}
