package synclab.exercises.internal.labkit;

/** The upper limits that several labs' handouts promise. Each is at least as high as a scenario allows. */
public final class HandoutRanges {
    public static final int MOST_PLAYERS = 64;
    public static final int LARGEST_COORDINATE = 255_000;

    /**
     * The limit for ticks, times and scores. It is a little below the largest int, so that adding a small number cannot
     * overflow.
     */
    public static final int LARGEST_COUNT = 2_000_000_000;

    private HandoutRanges() {}
}
