package synclab.runner.internal.sources;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One line of one of the {@link SourceFiles}.
 *
 * @param index counts from 0
 */
public record SourceLine(String file, int index) {
    /** Lines that released lessons quote, and what each reads now. Users' lessons began as copies of those. */
    private static final Map<String, String> REWORDED = Map.of(
            "Position position = authoritative;", "Player player = authoritative;",
            "Position predicted = guesses.get(ack)", "acknowledged = guesses.get(ack)",
            "public Optional<List<Input>> takeNextFrame()", "public Optional<List<Integer>> takeFrame()");

    /**
     * The lines that hold this text. A lesson outlives the layout that it was written against, so if its file has
     * moved, files of the same name are searched. If there is none, the class was renamed, and its module is searched.
     */
    public static List<SourceLine> holding(String text, String file) {
        String present = REWORDED.getOrDefault(text, text);
        return filesStandingFor(file).stream()
                .flatMap(candidate -> linesHolding(present, candidate))
                .toList();
    }

    private static List<String> filesStandingFor(String file) {
        if (SourceFiles.has(file)) {
            return List.of(file);
        }
        String module = file.substring(0, file.indexOf('/') + 1);
        String name = file.substring(file.lastIndexOf('/'));
        List<String> all = SourceFiles.all();
        List<String> inModule =
                all.stream().filter(other -> other.startsWith(module)).toList();
        List<String> moved = all.stream().filter(other -> other.endsWith(name)).toList();
        return Stream.of(moved.stream().filter(inModule::contains).toList(), moved)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(inModule);
    }

    private static Stream<SourceLine> linesHolding(String text, String file) {
        List<String> lines = SourceFiles.linesOf(file);
        return IntStream.range(0, lines.size())
                .filter(index -> lines.get(index).contains(text))
                .mapToObj(index -> new SourceLine(file, index));
    }
}
