package synclab.cli.internal.game;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.GameOption;

@Command(
        name = "game",
        description = "Write your own game: start one, and check it for what breaks netcode.",
        footer = "%n" + GameOption.RIGHTS)
public final class GameCommand {
    private GameCommand() {}

    public static CommandLine withSubcommands(Terminal terminal) {
        return new CommandLine(new GameCommand())
                .addSubcommand(new GameInitCommand(terminal))
                .addSubcommand(new GameCheckCommand(terminal));
    }
}
