package synclab.cli.internal.start;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** release/check-other-javas starts the class itself, on real JDKs. */
class StartTest {
    @ParameterizedTest
    @CsvSource({
        "Mac OS X, x86_64, mac",
        "Mac OS X, aarch64, mac-aarch64",
        "Windows 11, amd64, win",
        "Windows Server 2022, amd64, win",
        "Windows 10, x86, win-x86",
        "Windows 11, aarch64, win-aarch64",
        "Linux, amd64, linux",
        "Linux, aarch64, linux-aarch64",
        "FreeBSD, amd64, freebsd"
    })
    void thePlatformIsWhatThisJavaWasBuiltFor(String osName, String osArch, String platform) {
        assertThat(Start.platform(osName, osArch)).isEqualTo(platform);
    }
}
