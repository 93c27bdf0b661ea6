package synclab.stage.internal.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;

/** The text files that are built into this module: its words, and the tour. */
public final class StageFiles {
    private StageFiles() {}

    /** Reads the properties files with these names, in English or in Chinese. */
    public static Properties words(List<String> files, Locale language) {
        Properties words = new Properties();
        for (String file : files) {
            String name = file + (language.equals(Locale.ENGLISH) ? "" : "_zh") + ".properties";
            try {
                words.load(new StringReader(read(name).orElseThrow()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return words;
    }

    public static Optional<String> read(String name) {
        try (InputStream in = StageFiles.class.getResourceAsStream("/synclab/stage/" + name)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
