package synclab.exercises.internal.labs.bug;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import synclab.core.Input;
import synclab.core.Position;
import synclab.exercises.child.Source;
import synclab.exercises.internal.labkit.MarkingJob;
import synclab.exercises.internal.labkit.PersonalLabDefinition;
import synclab.exercises.internal.labkit.Variant;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Mark;
import synclab.runner.Diagnosis;
import synclab.runner.Parts;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;

/** Lab 13. The answer is a scenario that exposes the student's own fault, a finding about it, and a control scenario. */
public final class FindTheBugLab extends PersonalLabDefinition {
    private static final int STARTER_TICKS = 40;

    private @Nullable BugCase bugCase;

    public FindTheBugLab(Variant variant) {
        super(13, "find-the-bug", "Find the bug", LabFile.BUG.fileName(), variant);
        wrong("too-large", BugMarking.EXPOSES.name());
        wrong("no-desync", BugMarking.EXPOSES.name());
        wrong("breaks-right-engine", BugMarking.EXPOSES.name());
        wrong("too-many-presses", BugMarking.SMALL.name());
        wrong("wrong-frame", BugMarking.LOCATED.name());
        wrong("wrong-field", BugMarking.LOCATED.name());
        wrong("unproven-kind", BugMarking.KIND.name());
        audit("session", this::auditSession);
    }

    @Override
    public FindTheBugLab forVariant(Variant other) {
        return new FindTheBugLab(other);
    }

    @Override
    public List<Criterion> criteria() {
        return BugMarking.CRITERIA;
    }

    @Override
    public String material(String file) {
        String text = super.material(file);
        if (!file.equals("README.md")) {
            return text;
        }
        BugCase own = bugCase();
        return text.replace("@QUARTER@", own.quarter())
                .replace("@LEAD_UP@", own.fault().trigger().leadUp().isMove() ? "walking another way" : "firing")
                .replace("@SIZE@", Integer.toString(own.game().size()))
                .replace("@SPEED@", Integer.toString(own.game().speed()))
                .replace("@DELAY@", Integer.toString(own.game().inputDelay()));
    }

    @Override
    public List<Source> starters() {
        return List.of(
                starter(LabFile.BUG, "Make this desync on lab 13's engine."),
                file(LabFile.FINDING, super.material(LabFile.FINDING.fileName())),
                starter(
                        LabFile.CONTROL,
                        "Replace this with a copy of bug.toml, with the change that tests your kind of fault."));
    }

    @Override
    public List<Source> givenFiles() {
        return List.of(session());
    }

    @Override
    public Parts engine() {
        return bugCase().fault();
    }

    @Override
    public boolean recognises(Source file) {
        return LabFile.of(file).equals(Optional.of(LabFile.BUG));
    }

    /** The window saves under a name of its own, so a file that was worked on counts before a starter beside it. */
    @Override
    public List<Source> answerAround(Source main, List<Source> files) {
        List<String> untouched = starters().stream().map(Source::text).toList();
        List<Source> worked =
                files.stream().filter(file -> !untouched.contains(file.text())).toList();
        return Stream.concat(
                        Stream.of(main),
                        Stream.of(LabFile.FINDING, LabFile.CONTROL)
                                .flatMap(role -> role.among(worked, main).or(() -> role.among(files, main)).stream()))
                .toList();
    }

    @Override
    public List<Mark> mark(MarkingJob job) {
        return new BugMarking(bugCase(), job.files()).marks();
    }

    @Override
    protected List<Source> filesOfAnswer(String which) {
        return new BugAnswers(this).named(which);
    }

    synchronized BugCase bugCase() {
        if (bugCase == null) {
            bugCase = BugCase.of(variant());
        }
        return bugCase;
    }

    Source file(LabFile role, String text) {
        return new Source(role.fileName(), variant().heading("#") + text);
    }

    Source session() {
        return scenario(
                LabFile.SESSION,
                "A tester's session. It desyncs on lab 13's engine.",
                bugCase().game(),
                BugCase.SESSION_TICKS,
                bugCase().session());
    }

    private Source starter(LabFile role, String advice) {
        List<Route> standing = IntStream.range(0, ScenarioLimits.MOST_PLAYERS)
                .mapToObj(index -> new Route(Position.ofCell(2 * index, 0), List.of(Input.STAY)))
                .toList();
        return scenario(role, advice, bugCase().game().bare(), STARTER_TICKS, standing);
    }

    private Source scenario(LabFile role, String comment, GameSetup game, int ticks, List<Route> routes) {
        return file(
                role,
                "# " + comment + "\n" + game.opening(role.scenarioName(), Engine.ROLLBACK, ticks, false)
                        + routes.stream().map(GameSetup::table).collect(joining()));
    }

    /** The session is made without running an engine, so this runs both on it. */
    private Audit auditSession() {
        Scenario session = scenarioOf(List.of(session()), List.of());
        Result right = Simulation.run(session);
        int frame = Experiment.resultOn(engine(), session)
                .diagnosis()
                .map(Diagnosis::frame)
                .orElse(0);
        return new Audit(
                right.passed() && frame == bugCase().sessionFrame(),
                (frame == 0 ? "no desync" : "first differs in frame " + frame) + " on the faulty engine, and "
                        + (right.passed() ? "passes" : "fails") + " on the right one");
    }
}
