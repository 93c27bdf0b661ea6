package synclab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import synclab.cli.internal.console.ExitCode;

/** Runs commands as a slide writes them, each only once, and keeps the files that they name in one folder. */
final class SlideCommands {
    private static final Pattern FILE = Pattern.compile("my-labs|pong|\\w+\\.(replay|pcap|html|jsonl)");

    private final Path folder;
    private final Map<String, Outcome> outcomes = new HashMap<>();

    SlideCommands(Path folder) {
        this.folder = folder;
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    Outcome run(String command) {
        assertThat(command).startsWith("synclab ");
        return outcomes.computeIfAbsent(command, unused -> {
            List<String> words = Arrays.stream(command.split(" +", -1))
                    .skip(1)
                    .map(word -> FILE.matcher(word).matches() ? file(word).toString() : word)
                    .toList();
            return command.startsWith("synclab lab check")
                    ? runInWorkspace(words)
                    : Outcome.of(words.toArray(String[]::new));
        });
    }

    /** A check finds its workspace from the current folder, and only a new process can have another. */
    private Outcome runInWorkspace(List<String> words) {
        List<String> java = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        java.addAll(words);
        try {
            Outcome outcome = Outcome.of(
                    new ProcessBuilder(java).directory(file("my-labs").toFile()), folder);
            // A JVM that cannot start also exits 1.
            assertThat(outcome.out()).as("the report%n%s", outcome.err()).contains("FAIL lab ");
            return outcome;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /** For a run that changes a built-in, and so may miss the built-in's expectations. */
    Outcome measure(String command) {
        Outcome outcome = run(command);
        assertThat(outcome.code()).as("%s%n%s", command, outcome.err()).isIn(ExitCode.PASSED, ExitCode.CHECK_FAILED);
        return outcome;
    }

    /** With no display, {@code gui} checks its flags and loads its scenario, and stops just short of the window. */
    void check(String command, int code) {
        Outcome outcome = run(command);
        if (command.startsWith("synclab gui")) {
            assertThat(outcome.err()).as(command).contains("there is no display");
        } else {
            assertThat(outcome.code())
                    .as("%s%n%s%s", command, outcome.out(), outcome.err())
                    .isEqualTo(code);
        }
    }
}
