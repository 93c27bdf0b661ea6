package synclab.runner.internal.causes;

/**
 * What on a link could still cause a stall.
 *
 * @param item the oldest such item
 * @param sinceMicros no packet that was sent before this holds that item, or a later one
 */
record Needed(int item, long sinceMicros) {
    /** The item of a link that nobody can stall for. */
    static final int NOTHING = Integer.MAX_VALUE;
}
