package synclab.exercises.internal.copies;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import synclab.exercises.grading.ReportText;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.grading.Entrant;
import synclab.exercises.internal.labkit.LabDefinition;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labkit.LabResources;
import synclab.exercises.internal.submissions.StudentIds;
import synclab.exercises.internal.submissions.StudentNames;
import synclab.exercises.labs.Lab;

/** Finds graded answers whose text is that of another student's, or of one of the course's own. */
public final class VerbatimCopies {
    private final Course course;
    private final Map<String, List<String>> notes = new HashMap<>();

    private VerbatimCopies(Course course) {
        this.course = course;
    }

    /** Returns the notes by the name of the student's row. Each states a fact, and leaves the reason to the reader. */
    public static Map<String, List<String>> notesOn(Course course, List<Entrant> entrants) {
        Map<Lab, Map<Fingerprint, List<Entrant>>> answers = new LinkedHashMap<>();
        for (Entrant entrant : entrants) {
            Work work = entrant.work();
            for (Lab lab : course.offered()) {
                answers.computeIfAbsent(lab, unused -> new LinkedHashMap<>())
                        .computeIfAbsent(Fingerprint.of(work.answerTo(lab).sources()), unused -> new ArrayList<>())
                        .add(entrant);
            }
        }
        VerbatimCopies copies = new VerbatimCopies(course);
        answers.forEach(copies::note);
        return copies.notes;
    }

    /** The labs whose answers are not compared with the course's own. */
    public static List<Lab> labsWithoutOwnAnswers(Course course) {
        return course.offered().stream()
                .filter(lab -> ownAnswersTo(lab).isEmpty())
                .toList();
    }

    private void note(Lab lab, Map<Fingerprint, List<Entrant>> answers) {
        Map<Fingerprint, String> own = ownAnswersTo(lab);
        answers.forEach((answer, group) -> {
            String ownName = own.get(answer);
            if ((ownName == null && group.size() == 1) || isStarter(lab, answer, group)) {
                return;
            }
            for (Entrant entrant : group) {
                List<String> others = group.stream()
                        .filter(other -> !other.equals(entrant))
                        .map(other -> other.handIn().student())
                        .toList();
                String source = ownName == null
                        ? "the work of " + StudentNames.few(others)
                        : "the course's own answer (" + ownName + ")";
                notes.computeIfAbsent(entrant.handIn().student(), unused -> new ArrayList<>())
                        .add(ReportText.harmless("lab " + lab.number() + " has the same text as " + source
                                + (ownName == null && hasFewAnswers(lab)
                                        ? " (a few settings, which can match by chance)"
                                        : "")));
            }
        });
    }

    private boolean isStarter(Lab lab, Fingerprint answer, List<Entrant> group) {
        Stream<Lab> variants = group.stream()
                .filter(unused -> LabInternals.isPersonal(lab))
                .flatMap(entrant ->
                        StudentIds.declaredIn(entrant.work()).stream().limit(1))
                .distinct()
                .map(id -> course.forStudent(lab, id));
        return Stream.concat(Stream.of(lab), variants)
                .anyMatch(variant ->
                        answer.addsNothingTo(LabInternals.definitionOf(variant).starters()));
    }

    /** Students who work alone can reach the same values for a starter's few settings. They do not write the same code. */
    private static boolean hasFewAnswers(Lab lab) {
        return !JplagFolder.isJava(lab);
    }

    /** None for a personal lab, since each student's would have to be worked out; and none in a handout's SyncLab. */
    private static Map<Fingerprint, String> ownAnswersTo(Lab lab) {
        Map<Fingerprint, String> names = new HashMap<>();
        if (LabResources.hasAnswers() && !LabInternals.isPersonal(lab)) {
            LabDefinition definition = LabInternals.definitionOf(lab);
            definition.answerNames().forEach(name -> names.putIfAbsent(Fingerprint.of(definition.answer(name)), name));
        }
        return names;
    }
}
