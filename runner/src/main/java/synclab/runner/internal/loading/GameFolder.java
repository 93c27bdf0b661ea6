package synclab.runner.internal.loading;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import synclab.core.Hash;
import synclab.core.game.Playable;
import synclab.runner.internal.compiler.InMemoryCompiler;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.Place;
import synclab.runner.internal.files.TextFile;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Words;

/** A folder that holds the sources of one game. Its methods may be called from any thread. */
public final class GameFolder {
    /** The scenario that is played when none is named. */
    public static final String SCENARIO = "play.toml";

    private static final int MAX_SOURCES = 200;
    private static final int MAX_SOURCE_BYTES = 1 << 20;

    /** The search gives up after this many files and folders, so that naming a home folder by mistake ends at once. */
    private static final int MAX_ENTRIES = 10_000;

    /** Tests, and what build tools write. */
    private static final Set<String> SKIPPED = Set.of("test", "tests", "target", "build", "out");

    private static final Pattern USES_JUNIT = Pattern.compile("(?m)^\\s*import\\s+(static\\s+)?org\\.junit\\.");

    /** Shared, because only a compiler's first use is slow. */
    private static final InMemoryCompiler COMPILER = new InMemoryCompiler(Playable.class, Hash.class);

    private final Path folder;

    /** The {@link #stamp} of the sources that were last compiled, whether or not that went well. */
    private volatile String compiled = "";

    public GameFolder(Path folder) {
        this.folder = folder;
    }

    public Path path() {
        return folder;
    }

    public boolean hasSources() {
        return !sourceFiles().isEmpty();
    }

    /** Compiles the sources as they now are, and loads a fresh copy of the game. Throws {@link BadInput}. */
    public GameChoice load() {
        return compile().load();
    }

    /** Whether a source has been saved, added or removed since the last compilation began. It reads no file's text. */
    public boolean hasChanged() {
        return !stamp().equals(compiled);
    }

    /** Throws {@link BadInput}, which names the file and line of the first mistake. */
    public GameCode compile() {
        compiled = stamp();
        List<InMemoryCompiler.SourceText> sources = sourceFiles().keySet().stream()
                .map(file -> new InMemoryCompiler.SourceText(
                        file.toString(),
                        TextFile.readSource(file, MAX_SOURCE_BYTES, ErrorCode.SOURCE_TOO_LARGE.with())))
                .toList();
        return compile(sources, Place.of(folder));
    }

    /** The same for a folder's files that have been read already. */
    public static GameCode compile(List<InMemoryCompiler.SourceText> files, Place folder) {
        List<InMemoryCompiler.SourceText> sources = files.stream()
                .filter(source -> !USES_JUNIT.matcher(source.text()).find())
                .toList();
        if (sources.isEmpty()) {
            throw ErrorCode.NO_GAME_SOURCES.errorAt(folder);
        }
        InMemoryCompiler.requireJdk();
        InMemoryCompiler.Output output;
        synchronized (COMPILER) {
            output = COMPILER.compile(sources);
        }
        if (!output.succeeded()) {
            throw firstOf(output.mistakes(), folder);
        }
        return GameCode.among(output.classes(), folder);
    }

    private static BadInput firstOf(List<InMemoryCompiler.Mistake> mistakes, Place folder) {
        if (mistakes.isEmpty()) {
            return ErrorCode.GAME_TOO_COMPLEX.errorAt(folder);
        }
        InMemoryCompiler.Mistake first = mistakes.get(0);
        Place place = first.line() == 0 ? folder : Place.of(first.file()).onLine(first.line());
        String message = first.message().strip().replaceAll("\\s*\\n\\s*", "; ").replaceAll(" +", " ");
        return ErrorCode.GAME_DOES_NOT_COMPILE.errorAt(place, message, Words.brief(first.code()), mistakes.size());
    }

    private String stamp() {
        try {
            return sourceFiles().toString();
        } catch (BadInput unreadable) {
            return String.valueOf(unreadable.getMessage());
        }
    }

    /** Each source, with its size and the time at which it was saved. */
    private SortedMap<Path, String> sourceFiles() {
        SortedMap<Path, String> found = new TreeMap<>();
        try {
            Files.walkFileTree(
                    folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        private int entries;

                        @Override
                        public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                            count();
                            String name = String.valueOf(inner.getFileName());
                            return !inner.equals(folder) && (name.startsWith(".") || SKIPPED.contains(name))
                                    ? FileVisitResult.SKIP_SUBTREE
                                    : FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            String name = String.valueOf(file.getFileName());
                            if (attributes.isRegularFile()
                                    && name.endsWith(".java")
                                    && !name.startsWith(".")
                                    && !name.endsWith("-info.java")) {
                                found.put(file, attributes.size() + " " + attributes.lastModifiedTime());
                            }
                            count();
                            return FileVisitResult.CONTINUE;
                        }

                        /** An editor's temporary file may vanish during the search, and a link may lead back up. */
                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
                            if (file.equals(folder) || e instanceof AccessDeniedException) {
                                throw e;
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        private void count() {
                            if (++entries > MAX_ENTRIES || found.size() > MAX_SOURCES) {
                                throw ErrorCode.GAME_FOLDER_TOO_LARGE.errorAt(
                                        Place.of(folder), MAX_SOURCES, MAX_ENTRIES);
                            }
                        }
                    });
        } catch (IOException e) {
            throw BadInput.ofFile(folder, "read", e);
        }
        return found;
    }
}
