package synclab.exercises;

import java.nio.file.Path;
import java.util.List;
import synclab.exercises.child.Compiled;
import synclab.exercises.child.Source;
import synclab.exercises.child.SourceCompiler;
import synclab.exercises.child.StudentJvm;
import synclab.exercises.course.Workspace;
import synclab.exercises.labs.CodeLab;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;
import synclab.runner.Parts;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/**
 * A lab's answer, compiled and ready to run inside the engines on any scenario. It holds a child JVM, so close
 * it. Runs on one trial take turns; for several threads, open one each.
 */
public final class Trial implements AutoCloseable {
    private final CodeLab lab;
    private final String name;
    private final StudentJvm jvm = new StudentJvm();

    private Trial(CodeLab lab, String name, Compiled program) {
        this.name = name;
        this.lab = lab;
        jvm.load(program);
    }

    /** The student's own class. Throws {@link BadInput} if there is none, or it does not compile. */
    public static Trial ofWorkspace(Lab lab, Path folder) {
        return open(
                lab,
                lab.folder() + "/" + lab.fileName(),
                Workspace.find(folder).files().answerTo(lab).sources());
    }

    /** One of {@link Labs#SOLUTIONS}, or one of the lab's {@link Lab#wrongAnswers} by its mistake. */
    public static Trial ofAnswer(Lab lab, String answer) {
        return open(lab, lab.folder() + "/" + answer, List.of(lab.answer(answer)));
    }

    private static Trial open(Lab lab, String name, List<Source> sources) {
        if (!(lab instanceof CodeLab codeLab)) {
            throw new BadInput(
                    "lab " + lab.number() + " has no class: its answer is a scenario file. Name that file instead.");
        }
        if (sources.isEmpty()) {
            throw new BadInput(
                    "the workspace has no " + lab.fileName() + ". \"synclab lab init\" puts a missing starter back.");
        }
        try (SourceCompiler compiler = new SourceCompiler()) {
            Compiled program = compiler.compile(sources);
            if (!program.errors().isEmpty()) {
                throw new BadInput(program.errors().get(0).lines().findFirst().orElse("")
                        + ". Make it compile; \"synclab lab check " + lab.number() + "\" shows more.");
            }
            return new Trial(codeLab, name, program);
        }
    }

    /** Such as {@code lab03/MyPrediction.java} or {@code lab03/snaps}. */
    public String name() {
        return name;
    }

    /** The lab's scenarios that a right answer keeps in sync. One in which peers desync on purpose is left out. */
    public List<Scenario> scenarios() {
        return lab.scenarioNames().stream()
                .map(name -> lab.scenario(name, List.of()))
                .filter(game -> !game.get(Settings.ENGINE).hasPeers() || game.get(Settings.SPEED_PERCENT) == 100)
                .toList();
    }

    /** Returns parts with no referee. The game plays on through wrong answers, so a viewer sees what they do. */
    public Parts parts() {
        return lab.parts(jvm, false);
    }

    /** Returns parts with a referee. The first wrong answer ends the run, and its {@code finished} check says why. */
    public Parts refereedParts() {
        return lab.parts(jvm, true);
    }

    /** One run with {@link #refereedParts}. */
    Result run(Scenario scenario) {
        return new Simulation(scenario, refereedParts(), null).finish();
    }

    @Override
    public void close() {
        jvm.close();
    }
}
