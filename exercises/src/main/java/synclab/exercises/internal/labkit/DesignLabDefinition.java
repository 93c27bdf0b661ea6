package synclab.exercises.internal.labkit;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import synclab.exercises.child.Source;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Mark;
import synclab.runner.Parts;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;

/**
 * The definition of a lab that has no referee, because its answer is of the student's own design: a scenario, a set of
 * tests or a game. It marks a whole answer at once.
 */
public abstract class DesignLabDefinition extends LabDefinition {
    /** Whether a claim that a lab makes about itself holds, and what was found. */
    public record Audit(boolean ok, String detail) {}

    private final String fileName;
    private final Map<String, Supplier<Audit>> audits = new LinkedHashMap<>();

    protected DesignLabDefinition(int number, String name, String title, String fileName) {
        super(number, name, title);
        this.fileName = fileName;
    }

    @Override
    public final String fileName() {
        return fileName;
    }

    public abstract List<Criterion> criteria();

    /** Returns a mark for each of the {@link #criteria}, in their order, whatever the files hold. */
    public abstract List<Mark> mark(MarkingJob job);

    /** Throws if this copy of the lab lacks what it takes to run one of these checks. */
    public void requireMarkable(List<Criterion> checks) {}

    /** Whether a file that does not have the starter's name is an answer to this lab, as a renamed one may be. */
    public abstract boolean recognises(Source file);

    /** The whole answer, main file first, from among all the files of one student. */
    public List<Source> answerAround(Source main, List<Source> files) {
        return List.of(main);
    }

    /** Files for the lab's folder in a workspace that the student reads or runs, but does not hand in. */
    public List<Source> givenFiles() {
        return List.of();
    }

    /** SyncLab's own sources that an IDE needs for this lab, named like {@code core/game/Kind.java}. */
    public List<String> apiSources() {
        return List.of();
    }

    /** What the window opens for this answer when no scenario is named. */
    public Scenario scenarioOf(List<Source> answer, List<Assignment> assignments) {
        return Scenarios.parse(answer.get(0).name(), answer.get(0).text(), assignments);
    }

    /** The engine that {@code gui} and {@code run} use with {@code --lab}. By default it is SyncLab's own. */
    public Parts engine() {
        return Parts.STANDARD;
    }

    /** The engines that {@code --broken N} chooses among in its place, counted from 1. */
    public List<Parts> brokenEngines() {
        return List.of();
    }

    /** The files of an answer that are meant for the broken engine with this number. There is at least one. */
    public List<Source> filesAimedAt(int brokenEngine, List<Source> answer) {
        return answer;
    }

    public final Map<String, Supplier<Audit>> audits() {
        return Collections.unmodifiableMap(audits);
    }

    /** Declares a claim for {@code course selfcheck} to test, such as that no single change meets a brief. */
    protected final void audit(String name, Supplier<Audit> test) {
        audits.put(name, test);
    }
}
