package synclab.cli.internal.options;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import synclab.runner.JUnitXml;
import synclab.runner.Result;
import synclab.runner.WholeFile;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Metric;

/** The flag that writes checks for a CI system. */
public final class JUnitOption {
    @Option(names = "--junit", paramLabel = "FILE", description = "Also write the checks to this file, as JUnit XML.")
    public @Nullable Path file;

    /** Refuses a file that cannot be written, or that holds something other than a report. */
    public void checkFile() {
        if (file != null) {
            OutputFiles.requireEnding(file, ".xml");
            if (file.endsWith("pom.xml")) {
                throw new BadInput(file + " is the project's own file, and would be lost. Name another.");
            }
        }
    }

    /** The suite's time is the game's virtual time, so that a scenario gives the same bytes on every run. */
    public void write(Result result) {
        write(List.of(new JUnitXml.Suite(
                result.scenario() + "." + result.engine().key(),
                result.checks(),
                Duration.ofMillis(result.metric(Metric.DURATION_MS)))));
    }

    public void write(List<JUnitXml.Suite> suites) {
        if (file != null) {
            WholeFile.writeText(file, out -> JUnitXml.write(out, suites));
        }
    }
}
