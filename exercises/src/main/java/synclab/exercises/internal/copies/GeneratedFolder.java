package synclab.exercises.internal.copies;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import synclab.exercises.grading.ReportText;
import synclab.runner.internal.files.NewFile;
import synclab.runner.scenario.BadInput;

/**
 * A folder that is written anew on each run. It keeps the digest of each file that it wrote, so that it deletes
 * nothing that a person put there or edited.
 */
record GeneratedFolder(Path root) {
    private static final String DIGESTS = ".synclab-files";
    /** What a file manager leaves in a folder that it has shown. */
    private static final Set<String> LITTER = Set.of(".DS_Store", "Thumbs.db", "desktop.ini");

    /** Throws {@link BadInput} if {@link #replace} would lose something. */
    void check() {
        try {
            List<Path> entries = entries();
            Path list = root.resolve(DIGESTS);
            Set<String> written = Files.isRegularFile(list)
                    ? Set.copyOf(Files.readAllLines(list, StandardCharsets.ISO_8859_1))
                    : Set.of();
            for (Path entry : entries) {
                if (!Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
                        && !entry.equals(list)
                        && !isDisposable(entry, written)) {
                    throw new BadInput(ReportText.harmless(entry.toString())
                            + " is not as SyncLab wrote it, and would be lost. Move it away, or name another folder.");
                }
            }
        } catch (IOException e) {
            throw BadInput.ofFile(root, "read", e);
        }
    }

    /** Leaves only these files, which are given by their paths inside the folder. */
    void replace(Map<String, String> files) {
        check();
        try {
            for (Path entry : entries()) {
                Files.delete(entry);
            }
        } catch (IOException e) {
            throw BadInput.ofFile(root, "replace", e);
        }
        if (!files.isEmpty()) {
            NewFile.create(
                    root.resolve(DIGESTS),
                    files.values().stream().map(DigestUtils::sha256Hex).collect(joining("\n", "", "\n")));
            files.forEach((name, text) -> NewFile.create(root.resolve(name), text));
        }
    }

    private static boolean isDisposable(Path file, Set<String> written) throws IOException {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return LITTER.contains(file.getFileName().toString()) || written.contains(DigestUtils.sha256Hex(in));
        }
    }

    /** Each comes before its folder, and the digests after every other file. Links are not followed. */
    private List<Path> entries() throws IOException {
        if (!Files.exists(root, LinkOption.NOFOLLOW_LINKS)) {
            return List.of();
        }
        try (Stream<Path> tree = Files.walk(root)) {
            return tree.sorted(Comparator.reverseOrder()).toList();
        } catch (UncheckedIOException e) {
            throw new IOException(e);
        }
    }
}
