package synclab.exercises.internal.submissions;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.BoundedInputStream;
import synclab.exercises.child.Source;
import synclab.exercises.grading.Work;
import synclab.runner.internal.files.TextFile;

/**
 * Reads the source files out of a folder or an archive, and out of any archives inside it. Nothing is ever
 * written to disk, so no name in an archive can reach anywhere; and all that is read counts against a limit.
 */
public final class SubmissionReader {
    private static final int MOST_FILE_BYTES = 256 << 10;
    private static final int MOST_SOURCE_BYTES = 8 << 20;
    private static final int MOST_ARCHIVE_BYTES = 64 << 20;
    private static final int MOST_ENTRIES = 20_000;
    private static final int MOST_NESTING = 3;
    private static final int MOST_FOLDERS_DEEP = 30;

    /**
     * A source file's name, allowing for what uploads and editors add, as in {@code MyGuard.java.txt} or
     * {@code MyGuard.java-1}.
     */
    private static final Pattern SOURCE = Pattern.compile("(?i).*\\.(txt|(java|toml)([- ]?\\(?\\d+\\)?)?)");

    /** Markdown among other files is not source, so that a snippet in it is not graded, and a line in it declares no id. */
    private static final Pattern MARKDOWN = Pattern.compile("(?i).*\\.(md|markdown)([- ]?\\(?\\d+\\)?|\\.txt)?");

    private static final Pattern PROSE =
            Pattern.compile(MARKDOWN.pattern() + "|.*(?<!\\.java|\\.toml)\\.txt([- ]?\\(?\\d+\\)?)?|(.*[/_])?answers?");

    private static final Pattern ARCHIVE = Pattern.compile("(?i).*\\.(zip|tar|tgz|gz|rar|7z)");
    /** These are zips too, but what is inside them means nothing to a reader. */
    private static final Pattern DOCUMENT = Pattern.compile("(?i).*\\.(docx|odt|pages|pptx|xlsx)");
    /** Hidden files, a Mac's archive metadata, and build output. */
    private static final Pattern JUNK = Pattern.compile("(^|.*/)(\\.[^./][^/]*|__MACOSX|target/classes)(/.*|$)");

    private final boolean forProse;
    private final List<Source> sources = new ArrayList<>();
    private final List<String> others = new ArrayList<>();
    private final Set<String> problems = new LinkedHashSet<>();
    private int entries;
    private long sourceBytes;
    private long archiveBytes;

    private SubmissionReader(boolean forProse) {
        this.forProse = forProse;
    }

    public static Work read(Path path) {
        return new SubmissionReader(false).readAlone(path);
    }

    public static Work read(List<Path> paths) {
        return new SubmissionReader(false).readTogether(paths);
    }

    /** Reads the Markdown and plain text files in place of the source files. The result is not for grading. */
    public static Work readProse(List<Path> paths) {
        SubmissionReader reader = new SubmissionReader(true);
        return paths.size() == 1 ? reader.readAlone(paths.get(0)) : reader.readTogether(paths);
    }

    private Work readAlone(Path path) {
        String name = String.valueOf(path.getFileName());
        attempt(name, () -> {
            if (Files.isDirectory(path)) {
                readFolder(path, "", 0);
            } else {
                readFile(path, name, true);
            }
        });
        return work();
    }

    private Work readTogether(List<Path> paths) {
        readChildren(paths, "", 0);
        return work();
    }

    private Work work() {
        return new Work(sources, others, List.copyOf(problems));
    }

    private void readFolder(Path folder, String prefix, int depth) throws IOException {
        try (Stream<Path> listing = Files.list(folder)) {
            readChildren(listing.limit(MOST_ENTRIES + 1).sorted().toList(), prefix, depth);
        }
    }

    private void readChildren(List<Path> children, String prefix, int depth) {
        for (Path child : children) {
            String name = prefix + child.getFileName();
            if (!isWanted(name)) {
                continue;
            }
            if (Files.isSymbolicLink(child)) {
                problems.add(name + " is a link, and was not followed");
            } else if (Files.isDirectory(child) && depth < MOST_FOLDERS_DEEP) {
                attempt(name, () -> readFolder(child, name + "/", depth + 1));
            } else if (Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS)) {
                attempt(name, () -> readFile(child, name, false));
            }
        }
    }

    /** A submission that is one file is judged by its content, since its name may be anything. */
    private void readFile(Path file, String name, boolean alone) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            String opening = openingOf(in);
            boolean archive = ARCHIVE.matcher(name).matches()
                    || (alone && (opening.startsWith("PK") || opening.startsWith("\u001F\u008B")));
            if (opening.startsWith("PK") && DOCUMENT.matcher(name).matches()) {
                others.add(name);
            } else if (archive && opening.startsWith("PK")) {
                readZip(ZipFile.builder().setPath(file), alone ? "" : name + "/", 1);
            } else if (archive) {
                readTar(in, alone ? "" : name + "/", 1);
            } else if (isToBeRead(name) || (alone && !forProse)) {
                readSource(in, name);
            } else {
                others.add(name);
            }
        }
    }

    private void readZip(ZipFile.Builder builder, String prefix, int nesting) throws IOException {
        try (ZipFile zip = builder.get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                String name = prefix + nameOf(entry);
                if (!entry.isDirectory() && !entry.isUnixSymlink() && isWanted(name) && keepOrNote(name)) {
                    if (entry.getGeneralPurposeBit().usesEncryption()) {
                        throw new IOException("it has a password");
                    }
                    attempt(name, () -> {
                        try (InputStream in = zip.getInputStream(entry)) {
                            readEntry(in, name, nesting);
                        }
                    });
                }
            }
        }
    }

    /** A tar has no index, so even what is skipped has to be expanded, and counts. */
    private void readTar(InputStream in, String prefix, int nesting) throws IOException {
        String opening = openingOf(in);
        if (opening.startsWith("Rar!") || opening.startsWith("7z")) {
            throw new IOException("RAR and 7z are not read; unpack it, or ask for a zip");
        }
        BoundedInputStream bounded = BoundedInputStream.builder()
                .setInputStream(opening.startsWith("\u001F\u008B") ? new GZIPInputStream(in) : in)
                .setMaxCount(Math.max(0, MOST_ARCHIVE_BYTES - archiveBytes))
                .get();
        try (TarArchiveInputStream tar = new TarArchiveInputStream(bounded, UTF_8.name())) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                String name = prefix + entry.getName();
                if (entry.isFile() && !entry.isSymbolicLink() && isWanted(name) && keepOrNote(name)) {
                    attempt(name, () -> readEntry(tar, name, nesting));
                }
            }
        } finally {
            archiveBytes += bounded.getCount();
            if (archiveBytes >= MOST_ARCHIVE_BYTES) {
                problems.add(tooMuch("archives", MOST_ARCHIVE_BYTES).getMessage());
            }
        }
    }

    private void readEntry(InputStream in, String name, int nesting) throws IOException {
        if (!ARCHIVE.matcher(name).matches()) {
            readSource(in, name);
            return;
        }
        if (nesting == MOST_NESTING) {
            throw new IOException("archives are nested more than " + MOST_NESTING + " deep");
        }
        byte[] bytes = in.readNBytes((int) Math.max(0, MOST_ARCHIVE_BYTES - archiveBytes));
        archiveBytes += bytes.length;
        if (archiveBytes >= MOST_ARCHIVE_BYTES) {
            throw tooMuch("archives", MOST_ARCHIVE_BYTES);
        }
        InputStream inner = new ByteArrayInputStream(bytes);
        if (openingOf(inner).startsWith("PK")) {
            readZip(
                    ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes)),
                    name + "/",
                    nesting + 1);
        } else {
            readTar(inner, name + "/", nesting + 1);
        }
    }

    private void readSource(InputStream in, String name) throws IOException {
        if (sourceBytes > MOST_SOURCE_BYTES) {
            problems.add(tooMuch("source files", MOST_SOURCE_BYTES).getMessage());
            return;
        }
        byte[] bytes = in.readNBytes(MOST_FILE_BYTES + 1);
        sourceBytes += bytes.length;
        if (bytes.length > MOST_FILE_BYTES) {
            throw new IOException("it is over " + (MOST_FILE_BYTES >> 10) + " KB");
        }
        sources.add(new Source(name, TextFile.sourceOf(bytes)));
    }

    private boolean isWanted(String name) {
        if (++entries > MOST_ENTRIES) {
            problems.add("only the first " + MOST_ENTRIES + " files were looked at");
            return false;
        }
        return !JUNK.matcher(name).matches();
    }

    private boolean isToBeRead(String name) {
        return forProse
                ? PROSE.matcher(name).matches()
                : SOURCE.matcher(name).matches() && !MARKDOWN.matcher(name).matches();
    }

    /** Whether an archive's entry is worth reading. Of any other, only the name is kept. */
    private boolean keepOrNote(String name) {
        boolean useful = isToBeRead(name) || ARCHIVE.matcher(name).matches();
        if (!useful) {
            others.add(name);
        }
        return useful;
    }

    /** Notes a failure to read one file as a problem, so that the other files are still read. */
    private void attempt(String name, ReadAction reading) {
        try {
            reading.run();
        } catch (IOException | RuntimeException e) {
            // A plain IOException gives a reason that a person can read. Other exceptions describe only the parser.
            boolean readable = e.getClass() == IOException.class && e.getCause() == null;
            problems.add(
                    name + " was not read: " + (readable ? e.getMessage() : "it is damaged, or may not be opened"));
        }
    }

    private static IOException tooMuch(String what, int limit) {
        return new IOException("the " + what + " expand to over " + (limit >> 20) + " MB");
    }

    /** Windows writes names in its own code page, and some of its tools with backslashes. */
    private static String nameOf(ZipArchiveEntry entry) {
        byte[] raw = entry.getRawName();
        return TextFile.strictly(UTF_8, raw)
                .orElseGet(() -> new String(raw, TextFile.chinese()))
                .replace('\\', '/');
    }

    private static String openingOf(InputStream in) throws IOException {
        in.mark(4);
        String opening = new String(in.readNBytes(4), StandardCharsets.ISO_8859_1);
        in.reset();
        return opening;
    }

    private interface ReadAction {
        void run() throws IOException;
    }
}
