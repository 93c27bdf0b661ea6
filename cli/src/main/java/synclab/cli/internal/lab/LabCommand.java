package synclab.cli.internal.lab;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import synclab.cli.internal.console.Terminal;

@Command(name = "lab", description = "Do the lab exercises: start, check, get hints and hand in.")
public final class LabCommand {
    static final String LAB_HELP = "A lab's number or name, from \"synclab lab list\".";

    private LabCommand() {}

    public static CommandLine withSubcommands(Terminal terminal) {
        return new CommandLine(new LabCommand())
                .addSubcommand(new LabInitCommand(terminal))
                .addSubcommand(new LabListCommand(terminal))
                .addSubcommand(new LabCheckCommand(terminal))
                .addSubcommand(new LabWatchCommand(terminal))
                .addSubcommand(new LabHintCommand(terminal))
                .addSubcommand(new LabQuizCommand(terminal))
                .addSubcommand(new LabSubmitCommand(terminal));
    }
}
