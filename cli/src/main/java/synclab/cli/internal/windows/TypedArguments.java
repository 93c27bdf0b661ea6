package synclab.cli.internal.windows;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The arguments as the user typed them. java.exe turns each character outside the system's code page into a question
 * mark, so an English Windows could not be told to open a file with a Chinese name. Environment variables arrive whole,
 * so synclab.cmd also passes its command line in one, and this class splits it by java.exe's rules.
 */
public final class TypedArguments {
    private TypedArguments() {}

    public static String[] orElse(String[] fromJava) {
        return choose(System.getenv("SYNCLAB_ARGUMENTS"), fromJava);
    }

    static String[] choose(@Nullable String line, String[] fromJava) {
        return line == null || line.chars().allMatch(c -> c < 128)
                ? fromJava
                : split(line).toArray(String[]::new);
    }

    /** Spaces separate words, except between quotes. Backslashes are special only directly before a quote. */
    static List<String> split(String line) {
        List<String> words = new ArrayList<>();
        int at = 0;
        while (at < line.length()) {
            at = isSpace(line.charAt(at)) ? at + 1 : takeWord(line, at, words);
        }
        return words;
    }

    /** Adds the word at {@code start}, or the files that its wildcards match. Returns the index after the word. */
    private static int takeWord(String line, int start, List<String> words) {
        StringBuilder word = new StringBuilder();
        boolean quoted = false;
        boolean wildcard = false;
        int backslashes = 0;
        int at = start;
        for (; at < line.length() && (quoted || !isSpace(line.charAt(at))); at++) {
            char next = line.charAt(at);
            if (next == '"') {
                word.setLength(word.length() - (backslashes + 1) / 2);
                if (backslashes % 2 == 1) {
                    word.append('"');
                } else if (quoted && line.startsWith("\"\"", at)) {
                    word.append('"');
                    at++;
                } else {
                    quoted = !quoted;
                }
            } else {
                word.append(next);
                wildcard |= !quoted && (next == '*' || next == '?');
            }
            backslashes = next == '\\' ? backslashes + 1 : 0;
        }
        List<String> files = wildcard ? filesMatching(word.toString()) : List.of();
        words.addAll(files.isEmpty() ? List.of(word.toString()) : files);
        return at;
    }

    private static List<String> filesMatching(String pattern) {
        int name = Math.max(pattern.lastIndexOf('\\'), pattern.lastIndexOf('/')) + 1;
        String folder = pattern.substring(0, name);
        List<String> files = new ArrayList<>();
        try (DirectoryStream<Path> matches = Files.newDirectoryStream(Path.of(folder), pattern.substring(name))) {
            matches.forEach(file -> files.add(folder + file.getFileName()));
        } catch (IOException | IllegalArgumentException notAPatternOfFiles) {
            return List.of();
        }
        return files.stream().sorted().toList();
    }

    private static boolean isSpace(char character) {
        return character == ' ' || character == '\t';
    }
}
