package synclab.cli.internal.dispatch;

import java.util.List;
import picocli.CommandLine;
import synclab.cli.internal.completion.CompletionCommand;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.course.CourseCommand;
import synclab.cli.internal.doctor.DoctorCommand;
import synclab.cli.internal.experiment.AdviseCommand;
import synclab.cli.internal.experiment.ExploreCommand;
import synclab.cli.internal.experiment.SweepCommand;
import synclab.cli.internal.lab.LabCommand;
import synclab.cli.internal.live.HostCommand;
import synclab.cli.internal.live.JoinCommand;
import synclab.cli.internal.run.CodecsCommand;
import synclab.cli.internal.run.CompareCommand;
import synclab.cli.internal.run.GuiCommand;
import synclab.cli.internal.run.LessonCommand;
import synclab.cli.internal.run.ListCommand;
import synclab.cli.internal.run.ReplayCommand;
import synclab.cli.internal.run.RunCommand;

/** Every command, by name. Describing one to the parser is slow, so only the one that was asked for is. */
public final class Commands {
    /** In the order of the help. */
    public static final List<String> NAMES = List.of(
            "gui",
            "list",
            "run",
            "compare",
            "lesson",
            "sweep",
            "explore",
            "advise",
            "replay",
            "codecs",
            "host",
            "join",
            "lab",
            "course",
            "doctor",
            "completion");

    private Commands() {}

    /** The help, and a guess at a misspelt name, need them all. */
    static CommandLine forArguments(Terminal terminal, String... args) {
        CommandLine root = new CommandLine(new DefaultCommand(terminal));
        for (String name : args.length > 0 && NAMES.contains(args[0]) ? List.of(args[0]) : NAMES) {
            root.addSubcommand(create(name, terminal));
        }
        return root;
    }

    private static Object create(String name, Terminal terminal) {
        return switch (name) {
            case "gui" -> new GuiCommand(terminal);
            case "list" -> new ListCommand(terminal);
            case "run" -> new RunCommand(terminal);
            case "compare" -> new CompareCommand(terminal);
            case "lesson" -> new LessonCommand(terminal);
            case "sweep" -> new SweepCommand(terminal);
            case "explore" -> new ExploreCommand(terminal);
            case "advise" -> new AdviseCommand(terminal);
            case "replay" -> new ReplayCommand(terminal);
            case "codecs" -> new CodecsCommand(terminal);
            case "host" -> new HostCommand(terminal);
            case "join" -> new JoinCommand(terminal);
            case "lab" -> LabCommand.withSubcommands(terminal);
            case "course" -> CourseCommand.withSubcommands(terminal);
            case "doctor" -> new DoctorCommand(terminal);
            case "completion" ->
                new CompletionCommand(terminal, () -> forArguments(terminal).getCommandSpec());
            default -> throw new IllegalArgumentException("No command is called " + name);
        };
    }
}
