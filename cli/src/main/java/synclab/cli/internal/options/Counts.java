package synclab.cli.internal.options;

import synclab.runner.scenario.BadInput;

/** Checks a flag that says how many of something to make or try. */
public final class Counts {
    private Counts() {}

    /** Returns the count, or throws {@link BadInput} unless it is from 1 to {@code most}. */
    public static int checked(String flag, int count, int most) {
        if (count < 1 || count > most) {
            throw new BadInput(flag + ": " + count + " is out of range. Use 1 to " + most + ".");
        }
        return count;
    }
}
