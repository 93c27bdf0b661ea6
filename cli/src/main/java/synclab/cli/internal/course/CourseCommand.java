package synclab.cli.internal.course;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import synclab.cli.internal.console.Terminal;

@Command(name = "course", description = "Teach with the labs: hand them out, and grade them.")
public final class CourseCommand {
    private CourseCommand() {}

    public static CommandLine withSubcommands(Terminal terminal) {
        return new CommandLine(new CourseCommand())
                .addSubcommand(new CourseInitCommand(terminal))
                .addSubcommand(new NewLabCommand(terminal))
                .addSubcommand(new SelfcheckCommand(terminal))
                .addSubcommand(new HandoutCommand(terminal))
                .addSubcommand(new SolutionsCommand(terminal))
                .addSubcommand(new GradeCommand(terminal))
                .addSubcommand(new ExamCommand(terminal))
                .addSubcommand(new GradescopeCommand(terminal));
    }
}
