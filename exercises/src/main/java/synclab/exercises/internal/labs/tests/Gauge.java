package synclab.exercises.internal.labs.tests;

/** Follows the quantity that a promise limits through one run, and tells a broken engine when to go wrong. */
final class Gauge {
    private final int breaksAt;
    private int peak;

    private Gauge(int breaksAt) {
        this.breaksAt = breaksAt;
    }

    /** For the right engine, which is only watched. */
    static Gauge watching() {
        return new Gauge(Integer.MAX_VALUE);
    }

    /** For an engine that is off by one: it copes with less than the limit, but not with the limit itself. */
    static Gauge breakingAt(int limit) {
        return new Gauge(limit);
    }

    /** Notes the quantity's value now, and returns whether that is more than the engine copes with. */
    boolean overflows(int value) {
        peak = Math.max(peak, value);
        return value >= breaksAt;
    }

    int peak() {
        return peak;
    }
}
