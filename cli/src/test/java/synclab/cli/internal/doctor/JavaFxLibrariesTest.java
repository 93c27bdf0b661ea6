package synclab.cli.internal.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JavaFxLibrariesTest {
    @Test
    void aHandoutForEveryPlatformServesAnIntelJavaOnAnyMac() {
        assertThat(new JavaFxLibraries("mac", List.of("linux", "mac", "mac-aarch64", "win"), false).problem())
                .isEmpty();
    }

    @Test
    void aDownloadForTheOtherProcessorGivesBothFixes() {
        assertThat(problem("mac", false, "mac-aarch64"))
                .contains("Java made for Intel Macs, only for Apple silicon", "macos-intel download")
                .contains("JDK made for Apple silicon");
    }

    @Test
    void aDownloadForAnotherSystemIsNotBlamedOnTheJdk() {
        assertThat(problem("win", false, "linux")).contains("windows download").doesNotContain("JDK");
        assertThat(problem("linux", false)).contains("linux download").doesNotContain("only for", "JDK");
    }

    @Test
    void noDownloadIsOfferedWhereThereIsNone() {
        assertThat(problem("win-aarch64", false, "win"))
                .contains("Windows on Arm", "JDK made for Windows on x86-64")
                .doesNotContain("download");
        assertThat(problem("freebsd", false, "linux")).contains("No download has one");
    }

    @Test
    void aCheckoutIsToldToBuildAgain() {
        assertThat(problem("mac-aarch64", true, "mac"))
                .contains("Delete cli/target/launcher")
                .doesNotContain("download");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mac", "mac-aarch64", "win"})
    void doctorGivesNoLinuxAdviceElsewhere(String platform) {
        JavaFxLibraries none = new JavaFxLibraries(platform, List.of(), false);

        assertThat(MachineChecks.of(new MachineChecks.Equipment(false, none, true, false, false, false, false))
                        .toString())
                .contains("no dashboard for a Java made for")
                .doesNotContain("GTK", "fontconfig", "fonts-");
    }

    private static String problem(String needed, boolean builtFromSource, String... present) {
        return new JavaFxLibraries(needed, List.of(present), builtFromSource)
                .problem()
                .orElseThrow();
    }
}
