package synclab.cli.internal.game;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Shell;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.GameOption;

@Command(
        name = "init",
        description = "Write a small working game, with a scenario and a test. Files that exist are left alone.",
        footer = "%n" + GameOption.RIGHTS)
final class GameInitCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", description = "The folder to make. The game is named after it.")
    Path folder = Path.of("");

    GameInitCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        GameTemplate template = new GameTemplate(folder);
        List<String> lines = new ArrayList<>();
        template.write().forEach((file, added) -> lines.add((added ? "Wrote " : "Kept  ") + file));
        // Without "./", the name of a built-in game would mean that game.
        boolean shadowed = GameOption.folderOf(folder.toString()).isEmpty();
        String game = Shell.quote((shadowed ? Path.of(".").resolve(folder) : folder).toString());
        String launcher = "  " + Shell.launcher();
        lines.addAll(List.of(
                "",
                "Watch it under two engines, or play it. The window reloads the game when you save:",
                launcher + " gui --game " + game,
                "Find what would break its netcode:",
                launcher + " game check " + game,
                "Measure it under all three engines:",
                launcher + " compare --game " + game,
                "",
                "The manual is docs/your-game.md. " + GameOption.RIGHTS));
        terminal.print(lines);
        return ExitCode.PASSED;
    }
}
