package synclab.ui.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import synclab.stage.internal.progress.StudentProgress;

/** Each start is a JVM of its own, since Java reads the preferences' folder once and writes them out at exit. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Elsewhere a test cannot keep away from the user's own preferences.")
class SavedProgressTest {
    @TempDir
    Path root;

    /** Prints whether the tour is offered, before and after declining it. */
    static final class OneStart {
        private OneStart() {}

        public static void main(String[] arguments) {
            StudentProgress progress = SavedProgress.open();
            System.out.print(progress.isTourOffered());
            progress.declineTour();
            System.out.print(" " + progress.isTourOffered());
        }
    }

    @Test
    void aFirstStartIsSilentAndTheSecondRemembersIt() throws Exception {
        assertThat(start()).isEqualTo("true false");
        assertThat(start()).isEqualTo("false false");
    }

    @Test
    void aDamagedStoreStartsAfresh() throws Exception {
        start();
        Files.writeString(root.resolve(".java/.userPrefs/synclab/prefs.xml"), "<map><entry key=");

        assertThat(start()).isEqualTo("true false");
        assertThat(start()).isEqualTo("false false");
    }

    @Test
    void withAReadOnlyStoreProgressLastsForOneStart() throws Exception {
        Files.createDirectories(root.resolve(".java/.userPrefs"));
        setWritable(false);
        try {
            assertThat(start()).isEqualTo("true false");
        } finally {
            setWritable(true);
        }
    }

    @Test
    void aFileInPlaceOfTheFolderStopsNothing() throws Exception {
        Files.writeString(root.resolve(".java"), "");

        assertThat(start()).isEqualTo("true false");
    }

    private void setWritable(boolean writable) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            paths.forEach(path -> path.toFile().setWritable(writable));
        }
    }

    /** Returns all that was printed, errors included. */
    private String start() throws IOException, InterruptedException {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.util.prefs.userRoot=" + root,
                        "-cp",
                        System.getProperty("java.class.path"),
                        OneStart.class.getName())
                .redirectErrorStream(true)
                .start();
        String printed = new String(java.getInputStream().readAllBytes(), UTF_8);
        assertThat(java.waitFor()).isZero();
        return printed;
    }
}
