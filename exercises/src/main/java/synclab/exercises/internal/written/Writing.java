package synclab.exercises.internal.written;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import synclab.exercises.child.Source;
import synclab.exercises.labs.Lab;

/**
 * What one student wrote on one lab.
 *
 * @param questions this student's, since those of a personal lab may differ
 * @param answers by the question's number
 * @param unsplit text that is under no question, with the name of its file
 * @param attachments the names of documents and pictures, which are not read
 */
record Writing(List<String> questions, Map<Integer, String> answers, List<Source> unsplit, List<String> attachments) {
    static final Writing NONE = new Writing(List.of(), Map.of(), List.of(), List.of());

    static Writing on(Lab lab, List<Source> texts, List<String> attachments) {
        if (texts.isEmpty() && attachments.isEmpty()) {
            return NONE;
        }
        List<String> questions = LabQuestions.of(lab);
        Map<Integer, Map<String, String>> versions = new TreeMap<>();
        Map<String, Source> unsplit = new LinkedHashMap<>();
        // A zipped workspace may hold each file twice, the second time in its own submission.zip.
        for (Source file : texts) {
            SplitText split = SplitText.of(LabQuestions.withoutTitle(lab, file.text()), questions);
            split.answers()
                    .forEach((number, answer) -> versions.computeIfAbsent(number, unused -> new LinkedHashMap<>())
                            .putIfAbsent(answer, file.name()));
            if (!split.rest().isEmpty()) {
                unsplit.putIfAbsent(split.rest(), new Source(file.name(), split.rest()));
            }
        }
        Map<Integer, String> answers = new TreeMap<>();
        versions.forEach((number, files) -> answers.put(
                number,
                files.entrySet().stream()
                        .map(version -> (files.size() > 1 ? "[" + version.getValue() + "]\n" : "") + version.getKey())
                        .collect(joining("\n\n"))));
        return new Writing(questions, answers, List.copyOf(unsplit.values()), attachments);
    }

    boolean isEmpty() {
        return answers.isEmpty() && !hasMore();
    }

    /** Whether there is anything besides the answers that were split off. */
    boolean hasMore() {
        return !unsplit.isEmpty() || !attachments.isEmpty();
    }
}
