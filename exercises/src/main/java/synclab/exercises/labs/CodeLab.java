package synclab.exercises.labs;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import synclab.exercises.child.Misbehaviour;
import synclab.exercises.child.StudentJvm;
import synclab.exercises.internal.labkit.CodeLabDefinition;
import synclab.exercises.internal.labkit.CodeLabDefinition.DirectCase;
import synclab.exercises.internal.referee.FailureKind;
import synclab.exercises.internal.referee.Mismatch;
import synclab.exercises.internal.referee.Offence;
import synclab.exercises.internal.referee.StudentClass;
import synclab.exercises.internal.referee.SuspectedMistakes;
import synclab.exercises.internal.sequences.Diagnoser;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.internal.sequences.SequenceCheck;
import synclab.runner.Check;
import synclab.runner.Parts;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;

/**
 * A lab whose answer is a class. Each has a referee that holds every answer against the rules, and an adapter
 * that makes the class a part of an engine. A direct check calls the refereed class itself, and a scenario check
 * lets the engine do so. The last check calls it in long random sequences.
 */
public final class CodeLab extends Lab {
    /** Each direct case runs this many times, with different numbers each time. */
    private static final int ROUNDS = 3;

    private static final long REHEARSAL_MICROS = 500_000;

    private static final Criterion SEQUENCES =
            new Criterion("sequences", 2, "Every rule holds through long random sequences of calls");

    private final CodeLabDefinition definition;

    CodeLab(CodeLabDefinition definition, Set<String> checksLeftOut) {
        super(definition, checksLeftOut);
        this.definition = definition;
    }

    /** The interface that the student implements. */
    public Class<?> api() {
        return definition.api();
    }

    @Override
    public String fileName() {
        return definition.fileName();
    }

    @Override
    public List<Criterion> criteria() {
        return Stream.concat(definition.checks().stream(), Stream.of(SEQUENCES))
                .filter(this::has)
                .toList();
    }

    /** The names of the checks that run a scenario. The handout's experiment starts from the first. */
    public List<String> scenarioNames() {
        return definition.checks().stream()
                .filter(check -> definition.directCaseOf(check).isEmpty())
                .map(Criterion::name)
                .toList();
    }

    public Scenario scenario(String name, List<Assignment> assignments) {
        return Scenarios.parse(name, definition.material(name + ".toml"), assignments);
    }

    /**
     * Returns engine parts that call the class which {@code jvm} has loaded. If {@code refereed}, the first wrong
     * answer ends the run.
     */
    public Parts parts(StudentJvm jvm, boolean refereed) {
        return definition.parts(
                refereed
                        ? StudentClass.refereed(
                                jvm, new SuspectedMistakes(new Diagnoser(definition.sequences(), jvm)::explain))
                        : StudentClass.unrefereed(jvm));
    }

    /** Runs the start of a scenario with the usual parts, so that the checks find its classes loaded. */
    public void rehearse() {
        new Simulation(scenario(scenarioNames().get(0), List.of()), null).advanceTo(REHEARSAL_MICROS);
    }

    /** Puts the class that the JVM has loaded through one check. */
    public Mark run(Criterion check, StudentJvm jvm, long seed) {
        SuspectedMistakes suspects = new SuspectedMistakes();
        Diagnoser diagnoser = new Diagnoser(definition.sequences(), jvm);
        Luck luck = new Luck(seed, check.name());
        Optional<DirectCase> directCase = definition.directCaseOf(check);
        Optional<Failure> failure;
        if (check.equals(SEQUENCES)) {
            failure = new SequenceCheck(jvm, suspects)
                    .run(definition.sequences(), luck)
                    .map(offence -> offence.failure(diagnoser::explain));
        } else if (directCase.isPresent()) {
            failure =
                    runCase(directCase.get(), jvm, suspects, luck).map(offence -> offence.failure(diagnoser::explain));
        } else {
            failure = runScenario(check, jvm, diagnoser, seed);
        }
        // Discard this check's calls and printed text, so that the next check's report does not show them.
        jvm.takeCalls();
        jvm.takePrinted();
        return new Mark(check, failure, "");
    }

    private static Optional<Offence> runCase(DirectCase direct, StudentJvm jvm, SuspectedMistakes suspects, Luck luck) {
        try {
            for (int round = 0; round < ROUNDS; round++) {
                direct.play(StudentClass.refereed(jvm, suspects), luck);
            }
            return Optional.empty();
        } catch (Mismatch | Misbehaviour e) {
            return Optional.of(Offence.of(e, jvm));
        }
    }

    private Optional<Failure> runScenario(Criterion check, StudentJvm jvm, Diagnoser diagnoser, long seed) {
        Scenario scenario = scenario(check.name(), List.of()).with(Settings.SEED, seed);
        Simulation simulation =
                new Simulation(scenario, definition.parts(StudentClass.refereed(jvm, new SuspectedMistakes())), null);
        Result result = simulation.finish();
        long millis = simulation.nowMicros() / 1000;
        Failure.Moment moment =
                new Failure.Moment(seed, Clocks.tickOf(scenario).ticksIn(simulation.nowMicros()), millis);
        return simulation
                .failure()
                .map(thrown -> Offence.of(thrown, jvm).failure(diagnoser::explain))
                .or(() -> result.checks().stream()
                        .filter(each -> !each.passed())
                        .findFirst()
                        .map(failed -> gameFailure(failed).in(Optional.empty(), jvm.takeCalls(), jvm.takePrinted())))
                .map(failure -> failure.in(Optional.of(moment), failure.calls(), failure.printed()));
    }

    private static Failure gameFailure(Check failed) {
        return FailureKind.GAME_FAILS.failure(
                "the run to pass its check \"" + failed.name() + "\"",
                failed.detail(),
                "No single answer was wrong, but the game as a whole did not work. Watch it in the dashboard.");
    }

    /** The {@link Failure#mistake} under which this kind of misbehaviour is reported, such as {@code wrong-shape}. */
    public static String nameOf(Misbehaviour.Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
