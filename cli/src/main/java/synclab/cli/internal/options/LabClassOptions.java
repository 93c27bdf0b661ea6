package synclab.cli.internal.options;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import synclab.cli.internal.console.Shell;
import synclab.cli.internal.options.Completes.Names;
import synclab.exercises.Trial;
import synclab.exercises.child.Source;
import synclab.exercises.course.Workspace;
import synclab.exercises.internal.labkit.DesignLabDefinition;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.labs.CodeLab;
import synclab.exercises.labs.Lab;
import synclab.runner.Parts;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.stage.internal.links.Link;

/** The flags that put a lab's class inside the engines, or choose a lab's own engine. */
public final class LabClassOptions {
    @Option(
            names = "--lab",
            paramLabel = "LAB",
            description =
                    "Run your class for this lab, or the lab's own engine. SCENARIO may then be the name of one of"
                            + " its checks, or of a file in its folder.")
    @Completes(Names.LABS)
    public @Nullable String lab;

    @Option(
            names = "--answer",
            paramLabel = "NAME",
            description = "With --lab: run one of the answers that \"course selfcheck\" lists, not yours.")
    @Completes(Names.LAB_ANSWERS)
    @Nullable
    String answer;

    @Option(names = "--broken", paramLabel = "N", description = "With --lab: run that lab's broken engine number N.")
    @Nullable
    Integer broken;

    @Mixin
    WorkspaceOptions workspace = new WorkspaceOptions();

    private @Nullable Lab found;

    /** Loads the lab's class, for the caller to close. Empty with no --lab, or if that lab's answer is not a class. */
    public Optional<Trial> open() {
        if (!(chosen().orElse(null) instanceof CodeLab codeLab)) {
            return Optional.empty();
        }
        return Optional.of(
                answer == null ? Trial.ofWorkspace(codeLab, workspace.folder) : Trial.ofAnswer(codeLab, answer));
    }

    /** The engine to run scenarios on, for the caller to close. */
    public LabEngine engine() {
        Lab chosen = chosen().orElse(null);
        if (chosen == null) {
            return LabEngine.STANDARD;
        }
        if (!(LabInternals.definitionOf(chosen) instanceof DesignLabDefinition design)) {
            Trial trial = open().orElseThrow();
            return new LabEngine(trial.name(), trial.parts(), trial);
        }
        if (broken != null) {
            return new LabEngine(
                    chosen.folder() + "'s broken engine " + broken,
                    design.brokenEngines().get(broken - 1),
                    null);
        }
        Parts parts = design.engine();
        return parts.equals(Parts.STANDARD)
                ? LabEngine.STANDARD
                : new LabEngine(chosen.folder() + "'s engine", parts, null);
    }

    /** The number that {@code --broken} gives. */
    public OptionalInt brokenNumber() {
        return broken == null ? OptionalInt.empty() : OptionalInt.of(broken);
    }

    /** Refuses {@code --game} together with {@code --lab}. */
    public void checkGame(ScenarioOptions options) {
        if (lab != null && options.game.isGiven()) {
            throw new BadInput("--game: a lab brings its own game. Leave out --game or --lab.");
        }
    }

    /** The path of the lab's own file of this name, if there is one and the current folder has none. Else the name. */
    public String locate(String source) {
        Lab chosen = chosen().orElse(null);
        if (chosen == null || Link.resembles(source) || Files.exists(Path.of(source))) {
            return source;
        }
        return workspace
                .find()
                .map(found -> found.root().resolve(Workspace.pathOf(chosen)).resolve(source))
                .filter(Files::isRegularFile)
                .map(Path::toString)
                .orElse(source);
    }

    /**
     * The lab's scenario that {@code source} names, or the lab's first if it is null. Empty if it names an ordinary file
     * or a built-in scenario.
     */
    public Optional<Scenario> scenario(@Nullable String source, List<Assignment> assignments) {
        Lab chosen = chosen().orElse(null);
        if (chosen instanceof CodeLab codeLab) {
            String name = source == null ? codeLab.scenarioNames().get(0) : source;
            if (codeLab.scenarioNames().contains(name)) {
                return Optional.of(codeLab.scenario(name, assignments));
            }
            if (codeLab.criteria().stream().anyMatch(check -> check.name().equals(name))) {
                throw new BadInput("the check \"" + name + "\" calls your class directly, and has no game to show. Use "
                        + String.join(" or ", codeLab.scenarioNames()) + ".");
            }
        } else if (chosen != null && source == null) {
            DesignLabDefinition design = (DesignLabDefinition) LabInternals.definitionOf(chosen);
            List<Source> files = answer == null
                    ? workspace
                            .open()
                            .files()
                            .answerTo(workspace.namedOrNext(lab))
                            .sources()
                    : design.answer(answer);
            if (files.isEmpty()) {
                throw new BadInput("the workspace has no " + chosen.fileName()
                        + ". \"synclab lab init\" puts a missing starter back.");
            }
            return Optional.of(
                    design.scenarioOf(broken == null ? files : design.filesAimedAt(broken, files), assignments));
        }
        return Optional.empty();
    }

    /** These flags again, for a command to paste. */
    public String flags() {
        return lab == null
                ? ""
                : " --lab " + Shell.quote(lab) + (answer == null ? "" : " --answer " + Shell.quote(answer))
                        + workspace.flag();
    }

    private Optional<Lab> chosen() {
        if (lab == null && (answer != null || workspace.isNamed())) {
            throw new BadInput("--answer and --dir say whose class to run. Add --lab, to say which.");
        }
        if (lab == null && broken != null) {
            throw new BadInput("--broken chooses one of a lab's broken engines. Add --lab, to say which lab.");
        }
        if (lab != null && found == null) {
            found = workspace.enrolment().orSample().named(lab);
            checkBroken(found);
        }
        return Optional.ofNullable(found);
    }

    private void checkBroken(Lab chosen) {
        if (broken == null) {
            return;
        }
        int count = LabInternals.definitionOf(chosen) instanceof DesignLabDefinition design
                ? design.brokenEngines().size()
                : 0;
        if (count == 0) {
            throw new BadInput("--broken: lab " + chosen.number() + " has no numbered engines. Leave the flag out.");
        }
        if (broken < 1 || broken > count) {
            throw new BadInput("--broken " + broken + ": there is no such engine. Use 1 to " + count + ".");
        }
    }
}
