package synclab.cli.internal.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.GameOption;
import synclab.cli.internal.report.Figures;
import synclab.core.Hash;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.replay.Replay;

@Command(name = "replay", description = "Run a replay's inputs through the rules, and check its hashes.")
public final class ReplayCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "A file from \"synclab run SCENARIO --replay FILE\".")
    Path file = Path.of("");

    @Mixin
    GameOption game = new GameOption();

    public ReplayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Replay replay = game.choice()
                .flatMap(GameChoice::code)
                .map(code -> Replay.verify(file, code))
                .orElseGet(() -> Replay.verify(file));
        String detail = replay.passed()
                ? replay.frames() + " frames give the recorded hashes, ending in " + Hash.hex(replay.hash())
                : "the rules and the recording part between frames " + (replay.verifiedThrough() + 1) + " and "
                        + replay.differsBy().orElseThrow() + ": the file was changed, or its recorder ran other rules";
        terminal.print(List.of(Figures.verdict(replay.passed()) + "  " + detail));
        return replay.passed() ? ExitCode.PASSED : ExitCode.CHECK_FAILED;
    }
}
