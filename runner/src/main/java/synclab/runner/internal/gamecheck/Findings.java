package synclab.runner.internal.gamecheck;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Collects findings, one for each mistake however many frames show it. */
final class Findings {
    /** More of one sort are usually the same mistake again. */
    private static final int MOST_OF_A_SORT = 3;

    private final Map<String, Finding> bySubject = new LinkedHashMap<>();

    /** The first finding on a subject is kept, unless a later one has the symptom that it lacks. */
    void add(String subject, Finding finding) {
        bySubject.merge(
                finding.problem() + " " + subject,
                finding,
                (old, later) -> old.symptom().isEmpty() && later.symptom().isPresent() ? later : old);
    }

    void add(Finding finding) {
        add(finding.javaField().orElse(finding.place()), finding);
    }

    boolean has(Problem... problems) {
        return bySubject.values().stream().anyMatch(finding -> List.of(problems).contains(finding.problem()));
    }

    boolean has(Problem problem, String subject) {
        return bySubject.containsKey(problem + " " + subject);
    }

    /** Whether nothing has been found that makes one step from one state give two results. */
    boolean stepsRepeat() {
        return !has(
                Problem.CLOCK,
                Problem.RANDOM,
                Problem.IDENTITY_HASH,
                Problem.HASH_ORDER,
                Problem.UNREPEATABLE,
                Problem.STATIC_STATE,
                Problem.GAME_FIELD,
                Problem.MUTATION);
    }

    /** In the order of {@link Problem}, so errors come first. Within a sort, so do those with a symptom. */
    List<Finding> sorted() {
        return Stream.of(Problem.values())
                .flatMap(problem -> bySubject.values().stream()
                        .filter(finding -> finding.problem() == problem)
                        .sorted(Comparator.comparing(
                                finding -> finding.symptom().isEmpty()))
                        .limit(MOST_OF_A_SORT))
                .toList();
    }
}
