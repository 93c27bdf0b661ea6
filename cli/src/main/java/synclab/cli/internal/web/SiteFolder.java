package synclab.cli.internal.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toCollection;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import synclab.cli.internal.options.OutputFiles;
import synclab.runner.WholeFile;
import synclab.runner.internal.files.NewFile;
import synclab.runner.scenario.BadInput;

/**
 * The folder that a site is written into, which may hold the user's own files too. A list beside the site has the hash
 * of each file that SyncLab wrote. Only a file that still has such a hash is ever replaced or deleted.
 */
final class SiteFolder {
    static final String PAGE = "index.html";
    static final String LIST = "synclab-files.txt";

    private static final String HEADING = "# The files that \"synclab web\" wrote here, and may replace.";
    /** The name has no folder in it, so a list cannot point at anything outside. */
    private static final Pattern ENTRY = Pattern.compile("[0-9a-f]{64} (\\w[\\w.-]*)");

    private static final int MAX_LIST_BYTES = 1 << 20;
    private static final int MAX_FILE_BYTES = 1 << 26;

    private final Path folder;

    SiteFolder(Path folder) {
        this.folder = folder;
    }

    /** The files of a built site, by name. */
    static SortedMap<String, byte[]> read(Path site) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> found = Files.list(site)) {
            for (Path file : found.filter(Files::isRegularFile).toList()) {
                String name = String.valueOf(file.getFileName());
                if (!name.startsWith(".") && !name.equals(LIST)) {
                    files.put(name, Files.readAllBytes(file));
                }
            }
            if (!files.containsKey(PAGE)) {
                throw new NoSuchFileException(PAGE);
            }
        } catch (IOException e) {
            throw BadInput.ofFile(site.resolve(PAGE), "read", e);
        }
        return files;
    }

    /** Refuses a folder that no site could be written into, before one is built. It changes nothing. */
    void check() {
        Path nearest = Stream.iterate(folder.toAbsolutePath(), Objects::nonNull, Path::getParent)
                .filter(path -> Files.exists(path, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElse(folder);
        if (!Files.isDirectory(nearest) || !Files.isWritable(nearest)) {
            throw new BadInput(nearest + ": this is not a folder that you may write into. Name another.");
        }
        requireReplaceable(PAGE, listed());
        requireNoHomePage();
    }

    /** Throws {@link BadInput}, before it has written anything, if a file of the user's is in the way. */
    void write(SortedMap<String, byte[]> files) throws IOException {
        SortedSet<String> earlier = listed();
        SortedSet<String> entries = new TreeSet<>();
        files.forEach((name, bytes) -> entries.add(entryOf(name, bytes)));
        SortedSet<String> both = new TreeSet<>(earlier);
        both.addAll(entries);
        files.keySet().forEach(name -> requireReplaceable(name, both));
        requireNoHomePage();
        OutputFiles.makeFolder(folder);
        files.keySet().forEach(name -> WholeFile.check(folder.resolve(name)));

        // Both versions are listed meanwhile, so that a write that is cut short can be run again.
        writeList(both);
        files.keySet().stream()
                .sorted(Comparator.comparing(PAGE::equals))
                .forEach(name -> WholeFile.write(folder.resolve(name), out -> out.write(files.get(name))));
        for (String entry : earlier) {
            String name = entry.substring(entry.indexOf(' ') + 1);
            if (!files.containsKey(name) && isListed(name, earlier)) {
                Files.delete(folder.resolve(name));
            }
        }
        writeList(entries);
        if (!hasJekyllPages()) {
            NewFile.create(folder.resolve(".nojekyll"), "");
        }
    }

    /** {@code .nojekyll} makes GitHub Pages serve files as they are, which would stop it rendering the user's Markdown. */
    private boolean hasJekyllPages() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.anyMatch(
                    file -> file.endsWith("_config.yml") || file.toString().endsWith(".md"));
        }
    }

    /** A host such as GitHub Pages makes its own index.html from these. A site that is already there hides nothing new. */
    private void requireNoHomePage() {
        for (String name : List.of("index.md", "index.markdown")) {
            if (Files.exists(folder.resolve(name)) && !Files.exists(folder.resolve(PAGE))) {
                throw new BadInput(folder.resolve(name) + " is this folder's home page, and SyncLab's " + PAGE
                        + " would take its address. " + advice());
            }
        }
    }

    private void requireReplaceable(String name, Set<String> entries) {
        if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS) && !isListed(name, entries)) {
            throw inTheWay(name);
        }
    }

    private boolean isListed(String name, Set<String> entries) {
        return contentsOf(name, MAX_FILE_BYTES)
                .filter(bytes -> entries.contains(entryOf(name, bytes)))
                .isPresent();
    }

    private SortedSet<String> listed() {
        if (!Files.exists(folder.resolve(LIST), LinkOption.NOFOLLOW_LINKS)) {
            return new TreeSet<>();
        }
        return contentsOf(LIST, MAX_LIST_BYTES)
                .map(bytes -> new String(bytes, UTF_8))
                .filter(text -> text.startsWith(HEADING))
                .orElseThrow(() -> inTheWay(LIST))
                .lines()
                .filter(ENTRY.asMatchPredicate())
                .collect(toCollection(TreeSet::new));
    }

    private void writeList(SortedSet<String> entries) {
        WholeFile.writeText(folder.resolve(LIST), out -> out.write(HEADING + "\n" + String.join("\n", entries) + "\n"));
    }

    /** Empty for whatever SyncLab would not have written: a folder, a link or a larger file. */
    private Optional<byte[]> contentsOf(String name, int maxBytes) {
        Path file = folder.resolve(name);
        try {
            return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) && Files.size(file) <= maxBytes
                    ? Optional.of(Files.readAllBytes(file))
                    : Optional.empty();
        } catch (IOException e) {
            throw BadInput.ofFile(file, "read", e);
        }
    }

    /** The hash ignores carriage returns, which Git adds on Windows. */
    private static String entryOf(String name, byte[] bytes) {
        return DigestUtils.sha256Hex(
                        new String(bytes, ISO_8859_1).replace("\r", "").getBytes(ISO_8859_1)) + " " + name;
    }

    private BadInput inTheWay(String name) {
        return new BadInput(folder.resolve(name) + " would be lost: SyncLab did not write it, or it has been changed"
                + " since. " + advice());
    }

    private String advice() {
        return "Move it away, or name another folder"
                + (folder.endsWith("synclab") ? "." : ", such as " + folder.resolve("synclab") + ".");
    }
}
