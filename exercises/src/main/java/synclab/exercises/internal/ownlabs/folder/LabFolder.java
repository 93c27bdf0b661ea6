package synclab.exercises.internal.ownlabs.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import synclab.exercises.child.Source;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.internal.errors.Place;
import synclab.runner.internal.files.TextFile;
import synclab.runner.internal.toml.CheckedTable;
import synclab.runner.scenario.BadInput;

/** Reads the files of one lab's folder, within its limits, and follows no link out of it. */
public record LabFolder(Path root) {
    public static final String MANIFEST = "lab.toml";
    public static final String README = "README.md";
    public static final String HINTS = "hints.txt";
    public static final String STARTER = "starter";

    private static final String MANUAL = "docs/own-labs.md";
    private static final int MOST_BYTES = 256 << 10;
    private static final int MOST_JAVA_FILES = 20;
    private static final ErrorMessage TOO_LARGE =
            ErrorCode.PLAIN_TEXT.with("the file is too large for a lab. Use up to 256 KiB.");

    /** Only a class's own file, and so neither a backup such as {@code Mine.old-1.java} nor a hidden file. */
    private static final Pattern JAVA_FILE =
            Pattern.compile("\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*\\.java");

    public static boolean isJava(String fileName) {
        return JAVA_FILE.matcher(fileName).matches();
    }

    /** Whether text that is made for a copy of a lab can be read back. */
    public static boolean fits(String text) {
        return text.getBytes(UTF_8).length <= MOST_BYTES;
    }

    public boolean has(String name) {
        return Files.exists(root.resolve(name), LinkOption.NOFOLLOW_LINKS);
    }

    public CheckedTable table(String name) {
        return CheckedTable.parse(root.resolve(name).toString(), text(name), MANUAL);
    }

    /** Text that students read, which must therefore be legible. */
    public Optional<String> prose(String name) {
        if (!has(name)) {
            return Optional.empty();
        }
        String text = text(name);
        if (text.indexOf(TextFile.UNREADABLE) >= 0) {
            throw ErrorCode.NOT_UTF8.errorAt(Place.of(root.resolve(name)));
        }
        return Optional.of(text);
    }

    /** The files of the starter or of an answer: the main one, and then any Java files beside it. */
    public List<Source> answerIn(String folder, String main) {
        List<String> names = new ArrayList<>(List.of(main));
        if (isJava(main) && has(folder + "/" + main)) {
            try (Stream<Path> files = Files.list(inside(folder))) {
                files.map(file -> file.getFileName().toString())
                        .filter(name -> isJava(name) && !name.equalsIgnoreCase(main))
                        .sorted()
                        .forEach(names::add);
            } catch (IOException e) {
                throw BadInput.ofFile(root.resolve(folder), "read", e);
            }
        }
        if (names.size() > MOST_JAVA_FILES) {
            throw errorIn(folder, "this has too many Java files. Use up to " + MOST_JAVA_FILES + ".");
        }
        return names.stream()
                .map(name -> new Source(name, TextFile.readSource(file(folder + "/" + name), MOST_BYTES, TOO_LARGE)))
                .toList();
    }

    public BadInput errorIn(String name, String message) {
        return Place.of(root.resolve(name)).addTo(new BadInput(message));
    }

    private String text(String name) {
        return TextFile.read(file(name), MOST_BYTES, ErrorCode.PLAIN_TEXT.with("this is not a file."), TOO_LARGE);
    }

    private Path file(String name) {
        Path file = inside(name);
        if (!Files.isRegularFile(file)) {
            throw errorIn(name, "this is a folder or a device. Put a file in its place.");
        }
        return file;
    }

    private Path inside(String name) {
        Path path = root.resolve(name);
        if (!has(name)) {
            throw errorIn(name, "this is missing. Add it; " + MANUAL + " lists a lab's files.");
        }
        try {
            if (!path.toRealPath().startsWith(root.toRealPath())) {
                throw errorIn(name, "this is a link out of the lab's folder. Put a copy in its place.");
            }
        } catch (IOException e) {
            throw BadInput.ofFile(path, "read", e);
        }
        return path;
    }
}
