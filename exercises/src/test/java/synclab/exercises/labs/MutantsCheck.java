package synclab.exercises.labs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import synclab.exercises.child.Mutant;
import synclab.exercises.child.Source;
import synclab.exercises.child.SourceCompiler;
import synclab.exercises.child.StudentJvm;

/**
 * Measures the grader with mutants of both solutions of each lab. A mutant that earns full marks must be listed, with
 * the reason why it still obeys the handout. It is slow: {@code .ci/full mutants} runs it.
 */
class MutantsCheck {
    private static final Path EQUIVALENT = Path.of("src/test/resources/equivalent-mutants.txt");

    private record Solution(CodeLab lab, String name, List<Mutant> mutants) {}

    @Test
    void everyMutantLosesMarksOrStillObeysTheHandout() throws IOException {
        String chosen = System.getProperty("labs"); // For example, -Dlabs=3-5 tries only those.
        List<Solution> solutions = new ArrayList<>();
        try (SourceCompiler compiler = new SourceCompiler()) {
            CodeLabs.among(chosen == null ? Labs.all() : Labs.chosen(chosen))
                    .forEach(lab -> Labs.SOLUTIONS.forEach(name -> {
                        Source source = lab.answer(name);
                        solutions.add(new Solution(lab, name, Mutant.allOf(source, compiler.compile(List.of(source)))));
                    }));
        }

        List<String> survivors = solutions.parallelStream()
                .flatMap(solution -> survivorsOf(solution).stream())
                .toList();

        int mutants = solutions.stream()
                .mapToInt(solution -> solution.mutants().size())
                .sum();
        System.out.println(mutants + " mutants, of which " + survivors.size() + " earn full marks");
        List<String> listed = Files.readAllLines(EQUIVALENT).stream()
                .filter(line -> solutions.stream()
                        .anyMatch(solution -> line.startsWith(solution.lab().folder())))
                .toList();
        assertThat(survivors).containsExactlyInAnyOrderElementsOf(listed);
    }

    private static List<String> survivorsOf(Solution solution) {
        CodeLab lab = solution.lab();
        // The scenarios take longest, so they come last.
        List<Criterion> checks = lab.criteria().stream()
                .sorted(Comparator.comparing(check -> lab.scenarioNames().contains(check.name())))
                .toList();
        List<String> survivors = new ArrayList<>();
        try (StudentJvm jvm = new StudentJvm()) {
            for (Mutant mutant : solution.mutants()) {
                jvm.load(mutant.program());
                if (checks.stream()
                        .allMatch(check -> lab.run(check, jvm, Labs.PUBLIC_SEED).passed())) {
                    survivors.add(
                            lab.folder() + "/" + solution.name() + " | " + mutant.line() + " | " + mutant.change());
                }
            }
        }
        System.out.println(
                lab.folder() + "/" + solution.name() + ": " + solution.mutants().size() + " mutants");
        survivors.forEach(System.out::println);
        return survivors;
    }
}
