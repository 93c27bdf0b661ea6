package synclab.cli.internal.options;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import synclab.cli.internal.console.Shell;
import synclab.cli.internal.options.Completes.Names;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.loading.GameFolder;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Words;

/** The flag that chooses the game. It is the only thing that loads a user's code for a scenario. */
public final class GameOption {
    public static final String RIGHTS = "A game is code, and runs with your rights.";

    @Option(
            names = "--game",
            paramLabel = "NAME_OR_DIR",
            description = "Play a built-in game, or the one in this folder. " + RIGHTS)
    @Completes(Names.GAMES)
    @Nullable
    String nameOrFolder;

    private @Nullable GameFolder folder;
    private @Nullable GameChoice loaded;

    /** A built-in game's name means that game, even beside a folder of that name. "./hockey" means the folder. */
    public static Optional<GameFolder> folderOf(String nameOrFolder) {
        if (GameChoice.builtInNames().contains(Words.fold(nameOrFolder))) {
            return Optional.empty();
        }
        File named = new File(nameOrFolder);
        if (!named.isDirectory()) {
            throw new BadInput(nameOrFolder
                    + (named.isFile()
                            ? ": this is a file. Name the folder that holds the game."
                            : ": there is no such folder or game. Use " + String.join(", ", GameChoice.builtInNames())
                                    + ", or make a folder with \"synclab game init\"."));
        }
        return Optional.of(new GameFolder(named.toPath()));
    }

    public boolean isGiven() {
        return nameOrFolder != null;
    }

    /** The folder that the game comes from, for a window to watch. Empty for a built-in game. */
    public Optional<GameFolder> folder() {
        if (folder == null && nameOrFolder != null) {
            folder = folderOf(nameOrFolder).orElse(null);
        }
        return Optional.ofNullable(folder);
    }

    /** The game, which is compiled when it is first asked for. Empty without the flag. */
    public Optional<GameChoice> choice() {
        if (loaded == null && nameOrFolder != null) {
            loaded = folder().isPresent() ? folder().orElseThrow().load() : GameChoice.named(Words.fold(nameOrFolder));
        }
        return Optional.ofNullable(loaded);
    }

    /** The game's own scenario: its folder's {@code play.toml}, or the built-in one of its name. */
    Optional<String> scenario() {
        if (nameOrFolder == null) {
            return Optional.empty();
        }
        if (folder().isEmpty()) {
            String name = Words.fold(nameOrFolder);
            return Optional.of(name.equals(GameChoice.GRID.name()) ? Scenarios.defaultName() : name);
        }
        Path file = folder().orElseThrow().path().resolve(GameFolder.SCENARIO);
        if (!Files.exists(file)) {
            throw new BadInput(file + ": there is no such file. Write one, which may be empty, or name a scenario.");
        }
        return Optional.of(file.toString());
    }

    /** The flag as it was given, with a space before it, for a command that is printed. */
    public String flags() {
        return nameOrFolder == null ? "" : " --game " + Shell.quote(nameOrFolder);
    }
}
