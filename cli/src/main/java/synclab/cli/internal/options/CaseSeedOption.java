package synclab.cli.internal.options;

import picocli.CommandLine.Option;
import synclab.exercises.labs.Labs;

/** The flag that picks the numbers in the labs' checks. */
public final class CaseSeedOption {
    public @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Other cases for the same rules. Students see seed 1 by default.") long seed =
            Labs.PUBLIC_SEED;
}
