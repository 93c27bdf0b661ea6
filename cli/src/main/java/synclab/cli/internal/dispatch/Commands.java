package synclab.cli.internal.dispatch;

import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import synclab.cli.internal.completion.CompletionCommand;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.course.CourseCommand;
import synclab.cli.internal.doctor.DoctorCommand;
import synclab.cli.internal.experiment.AdviseCommand;
import synclab.cli.internal.experiment.ExploreCommand;
import synclab.cli.internal.experiment.SweepCommand;
import synclab.cli.internal.game.GameCommand;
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
import synclab.cli.internal.web.WebCommand;
import synclab.runner.scenario.Words;

/** Every command, by name. Picocli is slow to read a command's flags, so it is given only the one that was asked for. */
public final class Commands {
    /** In the order of the help. */
    private enum CommandName {
        GUI,
        LIST,
        RUN,
        COMPARE,
        LESSON,
        SWEEP,
        EXPLORE,
        ADVISE,
        REPLAY,
        CODECS,
        HOST,
        JOIN,
        GAME,
        WEB,
        LAB,
        COURSE,
        DOCTOR,
        COMPLETION
    }

    /** As they are typed. */
    public static final List<String> NAMES =
            Stream.of(CommandName.values()).map(Words::keyOf).toList();

    private Commands() {}

    /** If the first argument names no command, all are added: the help lists them, and a misspelling is matched to one. */
    static CommandLine forArguments(Terminal terminal, String... args) {
        CommandLine root = new CommandLine(new DefaultCommand(terminal));
        boolean named = args.length > 0 && NAMES.contains(args[0]);
        for (CommandName name : CommandName.values()) {
            if (!named || Words.keyOf(name).equals(args[0])) {
                root.addSubcommand(create(name, terminal));
            }
        }
        return root;
    }

    private static Object create(CommandName name, Terminal terminal) {
        return switch (name) {
            case GUI -> new GuiCommand(terminal);
            case LIST -> new ListCommand(terminal);
            case RUN -> new RunCommand(terminal);
            case COMPARE -> new CompareCommand(terminal);
            case LESSON -> new LessonCommand(terminal);
            case SWEEP -> new SweepCommand(terminal);
            case EXPLORE -> new ExploreCommand(terminal);
            case ADVISE -> new AdviseCommand(terminal);
            case REPLAY -> new ReplayCommand(terminal);
            case CODECS -> new CodecsCommand(terminal);
            case HOST -> new HostCommand(terminal);
            case JOIN -> new JoinCommand(terminal);
            case GAME -> GameCommand.withSubcommands(terminal);
            case WEB -> new WebCommand(terminal);
            case LAB -> LabCommand.withSubcommands(terminal);
            case COURSE -> CourseCommand.withSubcommands(terminal);
            case DOCTOR -> new DoctorCommand(terminal);
            case COMPLETION ->
                new CompletionCommand(terminal, () -> forArguments(terminal).getCommandSpec());
        };
    }
}
