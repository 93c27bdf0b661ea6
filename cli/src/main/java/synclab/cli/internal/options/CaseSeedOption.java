package synclab.cli.internal.options;

import picocli.CommandLine.Option;
import synclab.exercises.labs.Labs;

/** The flag that seeds the test cases in the labs' checks. */
public final class CaseSeedOption {
    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Other cases for the same rules. Students see seed 1 by default.")
    public long seed = Labs.PUBLIC_SEED;
}
