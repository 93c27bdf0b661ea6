package synclab.exercises.internal.labs.bug;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import synclab.exercises.child.Source;
import synclab.exercises.internal.referee.FailureKind;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Mark;
import synclab.runner.Diagnosis;
import synclab.runner.Parts;
import synclab.runner.Result;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Words;

/** Marks one answer. Nothing counts until its scenario exposes the fault, since the rest is about that scenario. */
final class BugMarking {
    /** The longest lead-up and the two keys of the moment take 7. That leaves room to cause a rollback. */
    static final int MOST_PRESSES = 10;

    static final Criterion EXPOSES = new Criterion("exposes", 3, "The scenario desyncs on the faulty engine alone");
    static final Criterion SMALL =
            new Criterion("small", 2, "It has at most " + MOST_PRESSES + " inputs that are not S");
    static final Criterion LOCATED = new Criterion("located", 2, "The finding has its first frame and field");
    static final Criterion KIND = new Criterion("kind", 3, "The finding has the kind, and the control bears it out");
    static final List<Criterion> CRITERIA = List.of(EXPOSES, SMALL, LOCATED, KIND);

    private static final int LONGEST_FILE = 20_000;

    /** Ends a check with its failure. */
    private static final class Rejection extends Exception {
        private static final long serialVersionUID = 1;

        private final transient Failure failure;

        Rejection(Failure failure) {
            this.failure = failure;
        }

        Rejection(String mistake, String expected, String actual, String cause) {
            this(Failure.of(mistake, expected, actual, cause));
        }
    }

    private interface Judgement {
        void make() throws Rejection;
    }

    private final BugCase bugCase;
    private final List<Source> files;

    /** The first of the files is the scenario that should expose the fault. */
    BugMarking(BugCase bugCase, List<Source> files) {
        this.bugCase = bugCase;
        this.files = files;
    }

    List<Mark> marks() {
        Experiment bug;
        try {
            bug = exposure();
        } catch (Rejection rejection) {
            return CRITERIA.stream()
                    .map(each -> Mark.failed(each, rejection.failure))
                    .toList();
        }
        return List.of(
                mark(EXPOSES, () -> {}),
                mark(SMALL, () -> checkPresses(bug)),
                mark(LOCATED, () -> checkPlace(bug.diagnosis().orElseThrow())),
                mark(KIND, () -> checkKind(bug)));
    }

    private static Mark mark(Criterion criterion, Judgement judgement) {
        try {
            judgement.make();
            return new Mark(criterion, Optional.empty(), "");
        } catch (Rejection rejection) {
            return Mark.failed(criterion, rejection.failure);
        }
    }

    private Experiment exposure() throws Rejection {
        Experiment bug = run(LabFile.BUG, files.get(0));
        if (bug.diagnosis().isEmpty()) {
            throw new Rejection(
                    "no-desync",
                    "a desync in bug.toml on the faulty engine",
                    "the peers stay in sync",
                    "Either a condition of the moment is missing, or this kind of fault does not show on this engine,"
                            + " link, machine or frame. Go back to the last scenario that desynced, and change less.");
        }
        return bug;
    }

    private static void checkPresses(Experiment bug) throws Rejection {
        if (bug.presses() > MOST_PRESSES) {
            throw new Rejection(
                    "too-many-presses",
                    "at most " + MOST_PRESSES + " inputs other than S, all players together",
                    Long.toString(bug.presses()),
                    "Replace inputs with S while the desync stays. A walk to the place can be replaced by a start there.");
        }
    }

    private void checkPlace(Diagnosis diagnosis) throws Rejection {
        Finding finding = finding();
        if (!finding.namesFrame(diagnosis.frame())) {
            throw new Rejection(
                    "wrong-frame",
                    "the first frame that differs in bug.toml",
                    quoted(finding.frame()),
                    "It is your own scenario's frame, on the engine that the file names. It is neither the input's"
                            + " number nor the frame in which a peer notices. Desync forensics shows it.");
        }
        if (!finding.namesField(diagnosis.field())) {
            throw new Rejection(
                    "wrong-field",
                    "the entity and the field that differ first in bug.toml",
                    quoted(finding.entity()) + " and " + quoted(finding.field()),
                    "The entity is the thing in the world that differs, and not the peer that has it wrong. Copy both"
                            + " from Desync forensics.");
        }
    }

    private void checkKind(Experiment bug) throws Rejection {
        Finding finding = finding();
        FaultKind claimed = finding.namedKind()
                .orElseThrow(() -> new Rejection(
                        "unknown-kind",
                        Arrays.stream(FaultKind.values()).map(FaultKind::key).collect(joining(", ", "one of ", "")),
                        quoted(finding.kind()),
                        "The table in README.md gives each kind's signature."));
        Experiment control = run(LabFile.CONTROL, file(LabFile.CONTROL));
        if (!KindProof.holds(claimed, bug, control)) {
            throw new Rejection(
                    "unproven-kind",
                    "what " + claimed.key() + " predicts of control.toml: " + KindProof.prediction(claimed),
                    control.diagnosis()
                            .map(found -> "at frame " + found.frame() + ", " + found.describe())
                            .orElse(
                                    KindProof.predictsSync(claimed)
                                            ? "it stays in sync, but the rest does not hold: it may miss the moment altogether"
                                            : "it stays in sync"),
                    "Either the kind is another, or control.toml is not the experiment that shows it. Make it from a"
                            + " copy of bug.toml, with one change.");
        }
        if (claimed != bugCase.fault().kind()) {
            throw new Rejection(
                    "wrong-kind",
                    "the kind whose whole signature fits",
                    claimed.key(),
                    "Your two runs fit this kind, but they fit another too. Try the rest of its signature.");
        }
    }

    private Experiment run(LabFile role, Source file) throws Rejection {
        Scenario scenario = read(file, source -> Scenarios.parse(source.name(), source.text(), List.of()));
        Optional<Failure> breach = ScenarioLimits.breach(role.fileName(), scenario, bugCase.game());
        if (breach.isPresent()) {
            throw new Rejection(breach.get());
        }
        Result right = Experiment.resultOn(Parts.STANDARD, scenario);
        if (right.diagnosis().isPresent() || right.metric(Metric.DESYNCS) > 0) {
            throw new Rejection(
                    "breaks-right-engine",
                    role.fileName() + " to stay in sync on the right engine",
                    "it desyncs there too",
                    "A speed mismatch, a built-in fault, a cheat or tampering desyncs any engine, so it shows nothing"
                            + " about this one. Run the file without --lab to see.");
        }
        if (!right.finished()) {
            throw new Rejection(
                    "never-ends",
                    role.fileName() + " to finish within " + Experiment.MOST_SECONDS + " seconds of the game's time",
                    "it does not",
                    "The fault needs no link as bad as this.");
        }
        return Experiment.run(scenario, bugCase.fault());
    }

    private Finding finding() throws Rejection {
        return read(file(LabFile.FINDING), Finding::read);
    }

    private Source file(LabFile role) throws Rejection {
        return role.among(files, files.get(0))
                .orElseThrow(() -> new Rejection(
                        "missing-file",
                        role.fileName() + " beside bug.toml",
                        "no such file",
                        "Hand in all three files. \"synclab lab init\" puts a missing starter back."));
    }

    private static <T> T read(Source file, Function<Source, T> reader) throws Rejection {
        String problem = file.name() + " has more than " + LONGEST_FILE + " characters";
        try {
            if (file.text().length() <= LONGEST_FILE) {
                return reader.apply(file);
            }
        } catch (BadInput e) {
            problem = String.valueOf(e.getMessage());
        }
        throw new Rejection(FailureKind.UNREADABLE.failure(
                "a file that can be read", problem, "Nothing in the file counts until it can be read."));
    }

    private static String quoted(String text) {
        return "\"" + Words.brief(text) + "\"";
    }
}
