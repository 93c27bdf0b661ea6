package synclab.cli.internal.options;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import synclab.cli.internal.console.Shell;
import synclab.cli.internal.options.Completes.Names;
import synclab.exercises.Trial;
import synclab.exercises.child.Source;
import synclab.exercises.internal.labkit.DesignLabDefinition;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.labs.CodeLab;
import synclab.exercises.labs.Lab;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;

/** The flags that put a lab's class inside the engines. */
public final class LabClassOptions {
    @Option(
            names = "--lab",
            paramLabel = "LAB",
            description = "Run your class for this lab. SCENARIO may then be the name of one of its checks.")
    @Completes(Names.LABS)
    public @Nullable String lab;

    @Option(
            names = "--answer",
            paramLabel = "NAME",
            description = "With --lab: run one of the answers that \"course selfcheck\" lists, not yours.")
    @Completes(Names.LAB_ANSWERS)
    @Nullable
    String answer;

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
            return Optional.of(design.scenarioOf(files, assignments));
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
        if (lab != null && found == null) {
            found = workspace.enrolment().orSample().named(lab);
        }
        return Optional.ofNullable(found);
    }
}
