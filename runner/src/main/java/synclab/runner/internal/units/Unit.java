package synclab.runner.internal.units;

/** What a number counts. Code that shows a number asks for its unit, and never guesses from its name. */
public enum Unit {
    /** A plain number of things or of times. */
    COUNT,
    MILLISECONDS,
    TICKS,
    BYTES,
    PERCENT,
    /** A distance in thousandths of a cell. People are shown whole cells, with decimals. */
    MILLICELLS
}
