package synclab.exercises;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import synclab.exercises.labs.CodeLabs;
import synclab.exercises.labs.Lab;
import synclab.runner.Check;
import synclab.runner.batch.Progress;
import synclab.runner.batch.Workers;
import synclab.runner.explore.Generator;
import synclab.runner.explore.Hunt;
import synclab.runner.explore.Judge;
import synclab.runner.explore.Shrinker;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;

/** The hunt, on the labs' classes in their child JVM. It takes minutes, so ".ci/full answers" runs it. */
class HuntingWrongAnswersCheck {
    static Stream<Named<Lab>> labs() {
        return CodeLabs.all().stream().map(lab -> Named.of(lab.id(), lab));
    }

    /** Shrinking takes the longest, so it is shown on each lab's first wrong answer. */
    @ParameterizedTest
    @MethodSource("labs")
    void wrongAnswersAreFoundAndShrinkToAScenarioThatTheSolutionPasses(Lab lab) {
        List<Scenario> shrunk = new ArrayList<>();
        for (Lab.WrongAnswer wrong : lab.wrongAnswers()) {
            if (wrong.mistake().equals("field-left-out")) {
                continue; // It takes two worlds that differ in that field alone, which no healthy game has.
            }
            try (Trial trial = Trial.ofAnswer(lab, wrong.mistake())) {
                Optional<Judge.Verdict> found = hunt(trial, 50).found();

                assertThat(found.flatMap(Judge.Verdict::failure))
                        .as(wrong.mistake())
                        .isPresent();
                if (shrunk.isEmpty()) {
                    String file = Shrinker.shrink(new Judge(trial.refereedParts()), found.orElseThrow(), List.of())
                            .toToml();
                    shrunk.add(Scenarios.parse("shrunk", file, List.of()));

                    assertThat(trial.run(shrunk.get(0)).passed()).as(file).isFalse();
                    assertThat(shrunk.get(0)
                                    .toToml()
                                    .lines()
                                    .filter(line -> line.contains(" = ") && !line.startsWith("#")))
                            .hasSizeLessThanOrEqualTo(10);
                }
            }
        }
        try (Trial trial = Trial.ofAnswer(lab, "solution")) {
            assertThat(hunt(trial, 6).found().flatMap(Judge.Verdict::failure)).isEmpty();
            assertThat(trial.run(shrunk.get(0)).checks()).allMatch(Check::passed);
        }
    }

    private static Hunt hunt(Trial trial, int scenarios) {
        return Hunt.run(
                new Generator(1, trial.scenarios(), List.of()),
                scenarios,
                new Judge(trial.refereedParts()),
                new Workers(1),
                Progress.NONE);
    }
}
