package synclab.exercises.internal.grading;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.exercises.child.Source;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labkit.MarkingJob;
import synclab.exercises.internal.labkit.PersonalLabDefinition;
import synclab.exercises.internal.labkit.Variant;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Mark;

/** A personal lab that takes no time to mark. Its answer is any number of files, which between them give two words. */
public final class EchoLab extends PersonalLabDefinition {
    public static final Criterion FIRST = new Criterion("first", 4, "The first word");
    public static final Criterion SECOND = new Criterion("second", 6, "The second word");

    private EchoLab(int number, Variant variant) {
        super(number, "echo", "Say it back", "echo" + number + ".toml", variant);
    }

    public static Lab numbered(int number) {
        return LabInternals.labOf(new EchoLab(number, Variant.SAMPLE));
    }

    /** A file that was made for this student, and passes these checks in that student's variant. */
    public static String answerOf(String student, Criterion... checks) {
        Variant variant = new Variant("", student);
        return variant.heading("#")
                + Stream.of(checks).map(check -> wordFor(variant, check)).collect(joining("\n"));
    }

    public static String solutionOf(String student) {
        return answerOf(student, FIRST, SECOND);
    }

    @Override
    public List<Criterion> criteria() {
        return List.of(FIRST, SECOND);
    }

    @Override
    public List<Mark> mark(MarkingJob job) {
        return criteria().stream()
                .map(check -> job.files().stream().anyMatch(file -> file.text().contains(wordFor(variant(), check)))
                        ? new Mark(check, Optional.empty(), "")
                        : Mark.failed(
                                check,
                                Failure.of("silent", "a word", "none", "The " + check.name() + " word is missing.")))
                .toList();
    }

    @Override
    public boolean recognises(Source file) {
        return file.name().contains("echo" + number());
    }

    @Override
    public List<Source> answerAround(Source main, List<Source> files) {
        return Stream.concat(Stream.of(main), files.stream().filter(this::recognises))
                .distinct()
                .toList();
    }

    @Override
    public PersonalLabDefinition forVariant(Variant other) {
        return new EchoLab(number(), other);
    }

    @Override
    public List<Source> starters() {
        return List.of(new Source(fileName(), variant().heading("#")));
    }

    @Override
    protected List<Source> filesOfAnswer(String which) {
        return List.of(new Source(fileName(), solutionOf(variant().student())));
    }

    private static String wordFor(Variant variant, Criterion check) {
        return check.name() + " = '" + variant.student() + "'";
    }
}
