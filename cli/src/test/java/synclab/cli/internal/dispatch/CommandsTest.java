package synclab.cli.internal.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.doctor.JavaFxLibraries;
import synclab.cli.internal.doctor.MachineChecks;

class CommandsTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final Terminal terminal = new Terminal(out, new PrintWriter(err, true), false, false);

    @Test
    void eachNameBuildsItsOwnCommandAndNoOther() {
        for (String name : Commands.NAMES) {
            assertThat(Commands.forArguments(terminal, name).getSubcommands()).containsOnlyKeys(name);
        }
    }

    /** A lone "--" means nothing, but only the parser knows that. */
    @Test
    void aRunWithoutFlagsSkipsTheParserAndEndsAsItWouldWithIt() {
        for (String scenarios : List.of("classic-lockstep", "classic-lockstep classic-lockstep", "no-such", "@file")) {
            assertThat(outcomeOf("run " + scenarios)).isEqualTo(outcomeOf("run -- " + scenarios));
        }
    }

    private List<Object> outcomeOf(String line) {
        out.getBuffer().setLength(0);
        err.getBuffer().setLength(0);
        return List.of(CommandRunner.run(terminal, line.split(" ", -1)), out.toString(), err.toString());
    }

    @Test
    void theHelpNamesEveryCommand() {
        assertThat(CommandRunner.run(terminal, "--help")).isZero();
        for (String name : Commands.NAMES) {
            assertThat(out.toString()).contains("\n  " + name + " ");
        }
    }

    @Test
    void theVersionIsTheBuilds() throws IOException {
        assertThat(CommandRunner.run(terminal, "--version")).isZero();
        assertThat(Files.readString(Path.of("../pom.xml")))
                .contains("<version>" + out.toString().strip().replace("synclab ", "") + "</version>");
    }

    @Test
    void doctorNamesAMissingDisplayButAServerIsStillHealthy() {
        assertThat(CommandRunner.run(terminal, "doctor")).isZero();
        assertThat(out.toString())
                .containsPattern("MISSING +display .*xvfb-run")
                .containsPattern("ok +compiler")
                .containsPattern("ok +JavaFX");
    }

    @Test
    void doctorGivesAFixForEachThingThatIsMissingAndForNothingElse() {
        JavaFxLibraries linux = new JavaFxLibraries("linux", List.of("linux"), false);

        assertThat(MachineChecks.of(new MachineChecks.Equipment(false, linux, true, false, true, false, true)))
                .filteredOn(requirement -> !requirement.met())
                .extracting(MachineChecks.Requirement::detail)
                .satisfiesExactly(
                        detail -> assertThat(detail).contains("JDK 17"),
                        detail -> assertThat(detail).contains("libgtk-3-0"),
                        detail -> assertThat(detail).contains("fonts-noto-cjk"));
    }
}
