package synclab.exercises.internal.exam;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import synclab.exercises.grading.ReportText;
import synclab.exercises.internal.labkit.Digests;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labkit.LabNames;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.internal.submissions.StudentIds;
import synclab.exercises.internal.submissions.StudentNames;
import synclab.exercises.labs.Lab;
import synclab.exercises.quiz.Question;
import synclab.exercises.quiz.Quiz;
import synclab.runner.scenario.BadInput;

/**
 * Draws an exam's sheets. A sheet depends on the secret, the exam's name and its own student, and never on who else sits
 * the exam. Each question has a seed of its own, from a one-way digest, so one sheet says nothing of another.
 *
 * @param labs the lab of each question, in order
 */
public record Exam(String secret, String name, List<Lab> labs) {
    /** An exam of {@code count} questions, which takes in turn those of these labs that have one. */
    public static Exam on(List<Lab> labs, int count, String secret, String name) {
        List<Lab> asked = labs.stream()
                .filter(lab -> LabInternals.definitionOf(lab).question().isPresent())
                .toList();
        if (asked.isEmpty()) {
            throw new BadInput(
                    "there are no questions on " + LabNames.describe(labs) + ". Use some of labs " + Quiz.labs() + ".");
        }
        return new Exam(
                secret,
                name,
                IntStream.range(0, count)
                        .mapToObj(index -> asked.get(index % asked.size()))
                        .toList());
    }

    /** Refuses two equal sheets. To draw one of them again would make it depend on who else is in the class. */
    public List<Sheet> sheetsFor(List<Examinee> examinees) {
        Set<String> ids = new HashSet<>();
        for (Examinee examinee : examinees) {
            if (!ids.add(StudentIds.canonical(examinee.id()))) {
                throw new BadInput(
                        "the id " + ReportText.harmless(examinee.id())
                                + " is listed twice, and would get the same sheet twice. Give each student one row, and an id of their own.");
            }
        }
        List<Sheet> sheets = examinees.parallelStream().map(this::sheetFor).toList();
        Map<List<Question>, Examinee> owners = new HashMap<>();
        for (Sheet sheet : sheets) {
            Examinee twin = owners.put(sheet.questions(), sheet.examinee());
            if (twin != null) {
                throw new BadInput(ReportText.harmless(
                                twin.label() + " and " + sheet.examinee().label())
                        + " would get the same sheet. Ask more questions, with --count.");
            }
        }
        return sheets;
    }

    private Sheet sheetFor(Examinee examinee) {
        List<Question> questions = new ArrayList<>();
        for (Lab lab : labs) {
            int index = questions.size();
            questions.add(LabInternals.definitionOf(lab)
                    .question()
                    .orElseThrow()
                    .askInExam(
                            lab.number(),
                            luck("difficulty of " + index),
                            luck("question " + index + " for " + StudentIds.canonical(examinee.id()))));
        }
        return new Sheet(examinee, List.copyOf(questions));
    }

    private Luck luck(String purpose) {
        long exam =
                Digests.numberOf(secret, "exam " + StudentNames.caseless(name).strip());
        return new Luck(Digests.numberOf(Long.toString(exam), purpose), 0);
    }
}
