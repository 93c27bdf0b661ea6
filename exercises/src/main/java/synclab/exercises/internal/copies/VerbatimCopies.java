package synclab.exercises.internal.copies;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import synclab.exercises.course.StudentMarks;
import synclab.exercises.grading.Report;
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
    /** One student's answer, and the name of the course's own answer that it equals, if any. */
    private record Answer(Entrant entrant, Optional<String> ownName) {}

    private final Course course;
    private final Lab lab;
    private final Map<Fingerprint, String> sharedAnswers;
    private final Map<Fingerprint, List<Answer>> groups = new LinkedHashMap<>();

    private VerbatimCopies(Course course, Lab lab) {
        this.course = course;
        this.lab = lab;
        this.sharedAnswers = LabInternals.isPersonal(lab) ? Map.of() : ownAnswers(lab, LabDefinition::answerNames);
    }

    /**
     * Returns the notes by the name of the student's row. Each states a fact, and leaves the reason to the reader.
     *
     * @param marks one for each entrant, in the same order
     */
    public static Map<String, List<String>> notesOn(Course course, List<Entrant> entrants, List<StudentMarks> marks) {
        List<VerbatimCopies> labs = course.offered().stream()
                .map(lab -> new VerbatimCopies(course, lab))
                .toList();
        for (int index = 0; index < entrants.size(); index++) {
            Entrant entrant = entrants.get(index);
            Work work = entrant.work();
            for (Report report : marks.get(index).reports()) {
                labs.stream()
                        .filter(copies -> copies.lab.number() == report.lab().number() && report.started())
                        .forEach(copies -> copies.add(entrant, work, report));
            }
        }
        Map<String, List<String>> notes = new HashMap<>();
        labs.forEach(copies -> copies.addNotesTo(notes));
        return notes;
    }

    private void add(Entrant entrant, Work work, Report report) {
        Fingerprint text = Fingerprint.of(work.answerTo(report.lab()).sources());
        // A personal lab's answers have to be worked out for each student, so only full marks are worth the time.
        Map<Fingerprint, String> own = LabInternals.isPersonal(lab) && report.passed()
                ? ownAnswers(report.lab(), LabDefinition::solutions)
                : sharedAnswers;
        groups.computeIfAbsent(text, unused -> new ArrayList<>())
                .add(new Answer(entrant, Optional.ofNullable(own.get(text))));
    }

    private void addNotesTo(Map<String, List<String>> notes) {
        groups.forEach((text, group) -> {
            boolean isShared = group.size() > 1 && !isStarter(text, group);
            for (Answer answer : group) {
                answer.ownName()
                        .map(name -> "the course's own answer (" + name + ")")
                        .or(() -> isShared ? Optional.of(othersIn(group, answer)) : Optional.empty())
                        .ifPresent(source -> notes.computeIfAbsent(nameOf(answer), unused -> new ArrayList<>())
                                .add(ReportText.harmless("lab " + lab.number() + " has the same text as " + source)));
            }
        });
    }

    private String othersIn(List<Answer> group, Answer answer) {
        List<String> others = group.stream()
                .filter(other -> !other.equals(answer))
                .map(VerbatimCopies::nameOf)
                .toList();
        // Students who work alone can reach the same values for one starter's settings. They do not write the same
        // code.
        boolean hasFewAnswers = !JplagFolder.isJava(lab) && !LabInternals.isPersonal(lab);
        return "the work of " + StudentNames.few(others)
                + (hasFewAnswers ? " (a few settings, which can match by chance)" : "");
    }

    /** The grader takes a starter for work if it has lost its heading, or was made for another id. */
    private boolean isStarter(Fingerprint text, List<Answer> group) {
        Stream<Lab> variants = group.stream()
                .filter(unused -> LabInternals.isPersonal(lab))
                .flatMap(answer ->
                        StudentIds.declaredIn(answer.entrant().work()).stream().limit(1))
                .distinct()
                .map(id -> course.forStudent(lab, id));
        return Stream.concat(Stream.of(lab), variants)
                .anyMatch(variant ->
                        text.addsNothingTo(LabInternals.definitionOf(variant).starters()));
    }

    private static String nameOf(Answer answer) {
        return answer.entrant().handIn().student();
    }

    /** Empty in a handout's copy of SyncLab. */
    private static Map<Fingerprint, String> ownAnswers(Lab lab, Function<LabDefinition, List<String>> which) {
        Map<Fingerprint, String> names = new HashMap<>();
        if (LabResources.hasAnswers()) {
            LabDefinition definition = LabInternals.definitionOf(lab);
            which.apply(definition).forEach(name -> names.putIfAbsent(Fingerprint.of(definition.answer(name)), name));
        }
        return names;
    }
}
