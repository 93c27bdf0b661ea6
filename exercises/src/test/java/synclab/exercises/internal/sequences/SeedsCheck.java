package synclab.exercises.internal.sequences;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import synclab.exercises.child.Source;
import synclab.exercises.child.SourceCompiler;
import synclab.exercises.child.StudentJvm;
import synclab.exercises.internal.referee.FailureKind;
import synclab.exercises.internal.referee.SuspectedMistakes;
import synclab.exercises.labs.CodeLab;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.DesignLab;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.KnownAnswer;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;
import synclab.exercises.labs.Mark;

/**
 * On each of 50 seeds, every right answer passes and every wrong one fails. So a student who passes at home passes
 * on an instructor's private seed too. It is slow: {@code .ci/full seeds} runs it.
 */
class SeedsCheck {
    private static final int SEEDS = Integer.getInteger("seeds", 50);

    /** @param meant for one of the course's own wrong answers, the check that must catch it and the cause to name */
    private record Job(Lab lab, String name, Source source, boolean right, Optional<Lab.WrongAnswer> meant) {}

    @Test
    void noAnswersMarkDependsOnTheSeed() {
        List<Job> jobs = new ArrayList<>();
        for (Lab lab : Labs.all()) {
            Labs.SOLUTIONS.forEach(name -> jobs.add(new Job(lab, name, lab.answer(name), true, Optional.empty())));
            lab.wrongAnswers()
                    .forEach(wrong -> jobs.add(
                            new Job(lab, wrong.mistake(), lab.answer(wrong.mistake()), false, Optional.of(wrong))));
        }
        KnownAnswer.all()
                .forEach(known -> jobs.add(
                        new Job(known.lab(), known.name(), known.source(), known.isRight(), Optional.empty())));

        // For example, -Danswers=lab06/wrong tries only those.
        jobs.removeIf(job -> !Pattern.compile(System.getProperty("answers", ""))
                .matcher(job.lab().folder() + "/" + job.name())
                .find());

        List<String> problems;
        try (SourceCompiler compiler = new SourceCompiler()) {
            problems = jobs.parallelStream()
                    .flatMap(job -> problemsOf(job, compiler).stream())
                    .toList();
        }

        long right = jobs.stream().filter(Job::right).count();
        System.out.println(right + " right and " + (jobs.size() - right) + " wrong answers on " + SEEDS + " seeds: "
                + problems.size() + " wrong marks");
        assertThat(problems).isEmpty();
    }

    private static List<String> problemsOf(Job job, SourceCompiler compiler) {
        if (job.lab() instanceof DesignLab design) {
            // It ignores the seed.
            return problemsOf(job, LongStream.of(Labs.PUBLIC_SEED), seed -> design.mark(job.source()).stream());
        }
        CodeLab lab = (CodeLab) job.lab();
        List<Criterion> checks = lab.criteria().stream()
                .filter(check -> job.meant()
                        .map(wrong -> wrong.check().equals(check.name()))
                        .orElse(true))
                .sorted(Comparator.comparing(check -> lab.scenarioNames().contains(check.name())))
                .toList();
        try (StudentJvm jvm = new StudentJvm()) {
            synchronized (compiler) {
                jvm.load(compiler.compile(List.of(job.source())));
            }
            // Where any failure will do, one in the sequences is taken as it is, to save shrinking and explaining it.
            LongStream seeds = LongStream.rangeClosed(1, SEEDS)
                    .filter(seed -> job.right() || job.meant().isPresent() || !failsASequence(lab, jvm, seed));
            return problemsOf(job, seeds, seed -> checks.stream().map(check -> lab.run(check, jvm, seed)));
        }
    }

    private static boolean failsASequence(CodeLab lab, StudentJvm jvm, long seed) {
        return LabSequences.of(lab.number(), seed)
                .flatMap(sequence -> sequence.play(jvm, new SuspectedMistakes()).offence().stream())
                .findFirst()
                .filter(offence -> !FailureKind.WRONG_SHAPE.matches(offence.failure(UnaryOperator.identity())))
                .isPresent();
    }

    /** Marking stops at the first check that fails. */
    private static List<String> problemsOf(Job job, LongStream seeds, LongFunction<Stream<Mark>> marks) {
        List<String> problems = new ArrayList<>();
        for (long seed : seeds.toArray()) {
            Optional<Failure> failure =
                    marks.apply(seed).flatMap(mark -> mark.failure().stream()).findFirst();
            boolean asMeant = job.right()
                    ? failure.isEmpty()
                    : failure.filter(found -> !FailureKind.WRONG_SHAPE.matches(found))
                            .filter(found ->
                                    job.meant().isEmpty() || found.mistake().equals(job.name()))
                            .isPresent();
            if (!asMeant) {
                problems.add(job.lab().folder() + "/" + job.name() + ", seed " + seed + ": "
                        + failure.map(found -> found.mistake() + ", " + found.actual())
                                .orElse("passes"));
            }
        }
        System.out.println(job.lab().folder() + "/" + job.name() + (problems.isEmpty() ? " ok" : " " + problems));
        return problems;
    }
}
