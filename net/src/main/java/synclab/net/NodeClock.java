package synclab.net;

/**
 * When one node ticks.
 *
 * @param startMicros when the node is switched on; it hears nothing before then
 * @param percent how fast its clock runs: at 50, every tick takes twice as long
 */
public record NodeClock(long startMicros, long tickMicros, int percent) {
    /** The start of a tick, counting from 1. Computed afresh each time, so rounding errors do not accumulate. */
    long startOf(long tick) {
        return startMicros + tick * tickMicros * 100 / percent;
    }
}
