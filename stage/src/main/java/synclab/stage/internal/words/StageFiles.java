package synclab.stage.internal.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;

/** The text files that are built into this module: its words, and the tour. */
public final class StageFiles {
    private StageFiles() {}

    public static Optional<String> read(String name) {
        try (InputStream in = StageFiles.class.getResourceAsStream("/synclab/stage/" + name)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
