package synclab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only a JVM of its own can show. */
class ChildJvmTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "'', 0",
        "list, 0",
        "run rubber-band --json -v --trace trace.jsonl, 0",
        "compare rubber-band, 1",
        "gui, 2"
    })
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Other systems always have a display")
    void withNoDisplayNoCommandLoadsJavaFx(String command, int code) throws Exception {
        Outcome outcome = java("-Xlog:class+load:file=classes.log", command);

        assertThat(outcome.code()).as(outcome.err()).isEqualTo(code);
        assertThat(Files.readAllLines(folder.resolve("classes.log")))
                .anyMatch(line -> line.contains(" synclab.cli.Main "))
                .noneMatch(line -> line.contains(" javafx.") || line.contains(" com.sun.javafx."));
    }

    /** Turkish has its own lower case for I, and Arabic its own digits. */
    @ParameterizedTest
    @CsvSource({"tr, TR, --verbose", "ar, EG, --verbose", "ar, EG, --json"})
    void anotherLocaleAndEncodingGiveTheSameBytes(String language, String country, String flag) throws Exception {
        Path file = Files.writeString(folder.resolve("lab.toml"), """
                NAME = "实验"
                TICKS = 20
                [WORLD]
                SPEED_PERCENT = 70
                [STATESYNC]
                PREDICTION = TRUE
                [NETWORK]
                LOSS_PERCENT = 2.5
                """);

        Outcome outcome = java(
                "-Duser.language=" + language + " -Duser.country=" + country + " -Dfile.encoding=ISO-8859-1",
                "compare lab.toml " + flag);

        assertThat(outcome.out())
                .contains("实验")
                .isEqualTo(Outcome.of("compare", file.toString(), flag).out());
    }

    /** Keeping even 64 bytes a tick would overflow this heap. */
    @Test
    @Tag("slow")
    void aLongRunFitsASmallHeap() throws Exception {
        Outcome outcome = java("-Xmx12m", "compare classic-lockstep --set ticks=200000 --set network.loss_percent=5");

        assertThat(outcome.code()).as(outcome.err()).isZero();
    }

    /** Every client is sent every unit, and keeps baselines and snapshots to interpolate. Peers form a full mesh. */
    @Test
    @Tag("slow")
    void sixtyFourPlayersAndFifteenHundredUnitsFitHalfAGigabyte() throws Exception {
        Outcome outcome = java(
                "-Xmx512m",
                "compare crowd --set statesync.interest_radius=0 --set statesync.interpolation_ms=150"
                        + " --set lockstep.topology=mesh --set lockstep.input_delay=1 --set expect.links=>=64 --set expect.stall_ticks=>=0"
                        + " --set expect.statesync.snapshot_bytes=>0");
        assertThat(outcome.code()).as(outcome.out() + outcome.err()).isZero();
    }

    private Outcome java(String options, String command) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path")));
        words.addAll(List.of(
                (options + " " + Main.class.getName() + " " + command).strip().split(" ", -1)));
        ProcessBuilder builder = new ProcessBuilder(words).directory(folder.toFile());
        builder.environment().remove("DISPLAY");
        return Outcome.of(builder, folder);
    }
}
