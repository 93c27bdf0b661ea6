package synclab.cli.internal.game;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.ProgressBar;
import synclab.cli.internal.console.Shell;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.Completes;
import synclab.cli.internal.options.Completes.Names;
import synclab.cli.internal.options.GameOption;
import synclab.cli.internal.options.OutputFiles;
import synclab.cli.internal.options.ScenarioOptions;
import synclab.runner.batch.Workers;
import synclab.runner.internal.gamecheck.GameChecker;
import synclab.runner.internal.gamecheck.GameReport;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.loading.GameFolder;
import synclab.runner.internal.saving.SavedScenario;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Words;

@Command(
        name = "check",
        description =
                "Find what would desync or mispredict a game, then hunt through bad networks on all three engines.",
        footer = "%nIt exits 0 if there is no error, 1 if there is, and 2 if the game cannot be loaded.%n"
                + GameOption.RIGHTS)
final class GameCheckCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", description = "The game's folder, or the name of a built-in game.")
    @Completes(Names.GAMES)
    String nameOrFolder = "";

    @Option(names = "--json", description = "Print the findings as JSON.")
    boolean json;

    @Option(names = "--seed", paramLabel = "N", description = "Play other inputs, on other networks. By default 1.")
    long seed = GameChecker.USUAL_SEED;

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "How long each round is, up to " + GameChecker.MOST_FRAMES + ". By default "
                    + GameChecker.USUAL_FRAMES + ".")
    int frames = GameChecker.USUAL_FRAMES;

    @Option(
            names = "--scenarios",
            paramLabel = "N",
            description = "How many bad networks to try. By default " + GameChecker.USUAL_SCENARIOS + ".")
    int scenarios = GameChecker.USUAL_SCENARIOS;

    @Option(names = "--out", paramLabel = "FILE", description = "Save the scenario that fails, if the hunt finds one.")
    @Nullable
    Path outFile;

    GameCheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Optional<GameFolder> folder = GameOption.folderOf(nameOrFolder);
        checkFlags(folder);
        GameReport report;
        try (ProgressBar bar = new ProgressBar(terminal)) {
            GameChecker checker = new GameChecker(seed, frames, scenarios, Workers.onAllCores(), bar);
            report = folder.isPresent()
                    ? checker.check(folder.get().compile())
                    : checker.checkBuiltIn(GameChoice.named(Words.fold(nameOrFolder)));
        }
        if (outFile != null && report.shrunk().isPresent()) {
            SavedScenario.write(
                    outFile,
                    report.shrunk().get().scenario(),
                    report.shrunk().get().toToml());
        }
        if (json) {
            report.writeJson(terminal.out());
        } else {
            terminal.print(report.lines());
            terminal.print(report.shrunk().isPresent() ? howToSeeIt() : List.of());
        }
        return report.passed() ? ExitCode.PASSED : ExitCode.CHECK_FAILED;
    }

    private void checkFlags(Optional<GameFolder> folder) throws IOException {
        if (frames < 1 || frames > GameChecker.MOST_FRAMES) {
            throw new BadInput("--frames " + frames + ": use 1 to " + GameChecker.MOST_FRAMES + ".");
        }
        if (scenarios < 1) {
            throw new BadInput("--scenarios " + scenarios + ": use at least 1.");
        }
        if (outFile != null) {
            OutputFiles.requireEnding(outFile, ".toml");
            if (folder.isPresent()) {
                ScenarioOptions.refuseToOverwrite(
                        folder.get().path().resolve(GameFolder.SCENARIO).toString(), outFile);
            }
        }
    }

    private List<String> howToSeeIt() {
        String file = outFile == null ? "failure.toml" : Shell.quote(outFile.toString());
        String rest = file + " --game " + Shell.quote(nameOrFolder);
        return List.of(
                "",
                outFile == null
                        ? "Add --out " + file + " to save the scenario above. Then:"
                        : "The scenario above is saved in " + file + ".",
                "  To watch it:       " + Shell.launcher() + " gui " + rest,
                "  To check it again: " + Shell.launcher() + " explore --as-is " + rest);
    }
}
