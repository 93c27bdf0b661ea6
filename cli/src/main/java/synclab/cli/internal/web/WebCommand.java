package synclab.cli.internal.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.GameOption;
import synclab.runner.internal.compiler.InMemoryCompiler;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.loading.GameFolder;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;

@Command(
        name = "web",
        description = "Write the browser edition: static files that open from a disk or from any web host.",
        footer = "%nIn a checkout it is built first, with Maven, if its sources have changed.")
public final class WebCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Path home;

    @Parameters(paramLabel = "DIR", description = "The folder to write into. Its other files are left alone.")
    Path folder = Path.of("");

    @Option(
            names = "--game",
            paramLabel = "GAME_DIR",
            description = "Open on the game in this folder. It needs a checkout. " + GameOption.RIGHTS)
    @Nullable
    Path game;

    public WebCommand(Terminal terminal) {
        this(terminal, InMemoryCompiler.homeOf(WebCommand.class));
    }

    /** {@code home} is the jar, or the folder of classes, that this copy of SyncLab runs from. */
    WebCommand(Terminal terminal, Path home) {
        this.terminal = terminal;
        this.home = home;
    }

    @Override
    public Integer call() throws IOException {
        SiteFolder target = new SiteFolder(folder);
        Optional<Path> checkout = SiteSources.checkoutOf(home);
        SortedMap<String, byte[]> files;
        if (checkout.isPresent()) {
            // A build takes a minute, so whatever can be refused is refused before it.
            target.check();
            Optional<Path> ownGame = checkedGame();
            try {
                files = new SiteBuild(checkout.get(), terminal.err()).files(ownGame);
            } catch (SiteBuild.Failed failure) {
                terminal.err().println("synclab: " + failure.getMessage());
                return ExitCode.FAULT;
            }
        } else {
            files = SiteFolder.read(builtSite());
        }
        target.write(files);
        terminal.print(List.of(
                "Wrote the browser edition into " + folder + ". Open it:",
                "  "
                        + folder.resolve(SiteFolder.PAGE)
                                .toAbsolutePath()
                                .normalize()
                                .toUri(),
                "Add #play to that address to open on a round against a bot or a friend.",
                "",
                "To publish it, copy the folder to any web host. For GitHub Pages, commit it as or in a repository's docs folder,",
                "then choose Settings > Pages > Deploy from a branch > /docs. A folder in docs adds its name to the address.",
                "Its lessons quote a few lines of the engines, which help with the labs. The manual is docs/web.md."));
        return ExitCode.PASSED;
    }

    private Path builtSite() {
        if (game != null) {
            throw new BadInput("--game: this copy of SyncLab cannot compile a game for a browser. Get a checkout of"
                    + " SyncLab's source, install Maven, and run the same command with its ./synclab.");
        }
        return SiteSources.builtSiteOf(home)
                .orElseThrow(() -> new BadInput("this copy of SyncLab has no browser edition. A lab handout leaves it"
                        + " out, because it holds the engines' source. Ask your instructor for its address, or run"
                        + " this command from a full download of SyncLab, or from a checkout."));
    }

    /** The folder of {@code --game}, once its game and its scenario have loaded. */
    private Optional<Path> checkedGame() {
        if (game == null) {
            return Optional.empty();
        }
        GameFolder sources = GameOption.folderOf(game.toString())
                .orElseThrow(() -> new BadInput("--game " + game + ": every site has the built-in games. Leave the flag"
                        + " out, or write ./" + game + " for a folder of that name."));
        GameChoice loaded = sources.load();
        Path scenario = game.resolve(GameFolder.SCENARIO);
        if (!Files.exists(scenario)) {
            throw new BadInput(
                    scenario + ": there is no such file, and the page opens on it. Write one, which may be empty.");
        }
        Scenario unused =
                ScenarioInternals.get().loader(scenario.toString(), loaded).apply(List.of());
        return Optional.of(game.toAbsolutePath());
    }
}
