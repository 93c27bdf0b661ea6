package synclab.cli.internal.experiment;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import synclab.runner.batch.Workers;
import synclab.runner.scenario.BadInput;

/** The flag of the commands that make many runs. */
final class ThreadOptions {
    private static final int MAX_THREADS = 1024;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "By default one for each core. No result depends on it.")
    @Nullable
    Integer threads;

    Workers workers() {
        if (threads != null && (threads < 1 || threads > MAX_THREADS)) {
            throw new BadInput("--threads " + threads + ": use 1 to " + MAX_THREADS + ".");
        }
        return threads == null ? Workers.onAllCores() : new Workers(threads);
    }
}
