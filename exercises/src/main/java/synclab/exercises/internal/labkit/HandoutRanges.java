package synclab.exercises.internal.labkit;

/** The ends of the ranges that several handouts share. Each is at least what a scenario allows. */
public final class HandoutRanges {
    public static final int MOST_PLAYERS = 64;
    public static final int LARGEST_COORDINATE = 255_000;

    /** For ticks, times and scores. It leaves an int a little room. */
    public static final int LARGEST_COUNT = 2_000_000_000;

    private HandoutRanges() {}
}
