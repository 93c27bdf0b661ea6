package synclab.exercises.labs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.exercises.child.Misbehaviour;
import synclab.exercises.child.StudentJvm;
import synclab.runner.Check;
import synclab.runner.Parts;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;

/**
 * A lab whose answer is a class. Each has a referee that holds every answer against the rules, and an adapter
 * that makes the class a part of an engine. A direct check calls the refereed class itself, and a scenario check
 * lets the engine do so. The last check calls it in long random sequences.
 */
public abstract non-sealed class CodeLab extends Lab {
    /** Each direct case runs this often, with other numbers. */
    private static final int ROUNDS = 3;

    private static final long REHEARSAL_MICROS = 500_000;

    private static final Criterion SEQUENCES =
            new Criterion("sequences", 2, "Every rule holds through long random sequences of calls");

    /** A few calls that bring out one rule. */
    interface Case {
        void play(Student student, Luck luck);
    }

    private final Class<?> api;
    private final Sequences sequences;
    private final List<Criterion> criteria = new ArrayList<>();
    private final Map<Criterion, Case> cases = new HashMap<>();

    CodeLab(int number, String name, String title, Class<?> api, Sequences sequences) {
        super(number, name, title);
        this.api = api;
        this.sequences = sequences;
    }

    /** The interface that the student implements. */
    public final Class<?> api() {
        return api;
    }

    @Override
    public final String fileName() {
        return "My" + api.getSimpleName() + ".java";
    }

    @Override
    public final List<Criterion> criteria() {
        return Stream.concat(criteria.stream(), Stream.of(SEQUENCES)).toList();
    }

    /** The names of the checks that run a scenario. The handout's experiment starts from the first. */
    public final List<String> scenarioNames() {
        return criteria.stream()
                .filter(check -> !cases.containsKey(check))
                .map(Criterion::name)
                .toList();
    }

    public final Scenario scenario(String name, List<Assignment> assignments) {
        return Scenarios.parse(name, material(name + ".toml"), assignments);
    }

    /** The class that the JVM has loaded, as parts of the engines. A referee ends a run at its first wrong answer. */
    public final Parts parts(StudentJvm jvm, boolean refereed) {
        return parts(
                refereed
                        ? Student.refereed(jvm, new Suspects(new Diagnoser(sequences, jvm)::explain))
                        : Student.unrefereed(jvm));
    }

    /** Runs the start of a scenario with the usual parts, so that the checks find its classes loaded. */
    public final void rehearse() {
        new Simulation(scenario(scenarioNames().get(0), List.of()), null).advanceTo(REHEARSAL_MICROS);
    }

    /** Puts the class that the JVM has loaded through one check. */
    public final Mark run(Criterion check, StudentJvm jvm, long seed) {
        Suspects suspects = new Suspects();
        Diagnoser diagnoser = new Diagnoser(sequences, jvm);
        Luck luck = new Luck(seed, check.name());
        Optional<Failure> failure;
        if (check.equals(SEQUENCES)) {
            failure = new SequenceCheck(jvm, suspects)
                    .run(sequences, luck)
                    .map(offence -> offence.failure(diagnoser::explain));
        } else if (cases.containsKey(check)) {
            failure =
                    runCase(cases.get(check), jvm, suspects, luck).map(offence -> offence.failure(diagnoser::explain));
        } else {
            failure = runScenario(check, jvm, diagnoser, seed);
        }
        // The next check starts with nothing on record.
        jvm.takeCalls();
        jvm.takePrinted();
        return new Mark(check, failure, "");
    }

    abstract Parts parts(Student student);

    final Sequences sequences() {
        return sequences;
    }

    final void direct(String name, int points, String title, Case play) {
        Criterion check = new Criterion(name, points, title);
        criteria.add(check);
        cases.put(check, play);
    }

    /** The scenario's file has the check's name. Its expectations make sure that what it is about did happen. */
    final void inEngine(String name, int points, String title) {
        criteria.add(new Criterion(name, points, title));
    }

    private static Optional<Offence> runCase(Case direct, StudentJvm jvm, Suspects suspects, Luck luck) {
        try {
            for (int round = 0; round < ROUNDS; round++) {
                direct.play(Student.refereed(jvm, suspects), luck);
            }
            return Optional.empty();
        } catch (Mismatch | Misbehaviour e) {
            return Optional.of(Offence.of(e, jvm));
        }
    }

    private Optional<Failure> runScenario(Criterion check, StudentJvm jvm, Diagnoser diagnoser, long seed) {
        Scenario scenario = scenario(check.name(), List.of()).with(Settings.SEED, seed);
        Simulation simulation = new Simulation(scenario, parts(Student.refereed(jvm, new Suspects())), null);
        Result result = simulation.finish();
        long millis = simulation.nowMicros() / 1000;
        Failure.Moment moment = new Failure.Moment(seed, millis / scenario.get(Settings.TICK_MS), millis);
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
        return Failure.of(
                "game-fails",
                "the run to pass its check \"" + failed.name() + "\"",
                failed.detail(),
                "No single answer was wrong, but the game as a whole did not work. Watch it in the dashboard.");
    }

    /** The mistake that a kind of misbehaviour is counted as. */
    public static String nameOf(Misbehaviour.Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
