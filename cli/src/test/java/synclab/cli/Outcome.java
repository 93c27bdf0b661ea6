package synclab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.dispatch.CommandRunner;

/** What a command printed, and its exit code. */
public record Outcome(int code, String out, String err) {
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** Runs SyncLab in this JVM, with no display. */
    public static Outcome of(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = CommandRunner.run(new Terminal(out, new PrintWriter(err), false, false), args);
        return new Outcome(code, out.toString(), err.toString());
    }

    /** Runs a process to its end, keeping its output in the folder. */
    public static Outcome of(ProcessBuilder builder, Path folder) throws IOException, InterruptedException {
        Path out = folder.resolve("stdout");
        Path err = folder.resolve("stderr");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(5, TimeUnit.MINUTES))
                    .as("the process ended")
                    .isTrue();
            return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
        }
    }

    /** All of stdout, which must be one JSON document. */
    public JsonNode json() throws IOException {
        return JSON.readTree(out);
    }
}
