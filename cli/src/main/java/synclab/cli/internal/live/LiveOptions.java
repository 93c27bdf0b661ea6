package synclab.cli.internal.live;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;
import synclab.cli.internal.console.CtrlC;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.doctor.Display;
import synclab.cli.internal.doctor.JavaFxLibraries;
import synclab.cli.internal.report.RunSummary;
import synclab.runner.LiveGame;
import synclab.runner.Meeting;
import synclab.runner.Result;
import synclab.runner.json.ResultJson;
import synclab.runner.scenario.BadInput;
import synclab.ui.PlayWindow;

/** What {@code host} and {@code join} share: waiting for the game, playing it, and reporting it. */
final class LiveOptions {
    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Option(names = "--gui", description = "Play with the arrow keys, in a window.")
    boolean gui;

    /** Call it before opening a socket, so that nobody joins a game whose window cannot open. */
    void checkDisplay(Terminal terminal) {
        if (gui) {
            JavaFxLibraries.require();
        }
        if (gui && !terminal.hasDisplay()) {
            throw new BadInput("--gui: there is no display. For a window, " + Display.HOW_TO_GET_ONE
                    + "; or leave --gui out, and the scenario's bot plays.");
        }
    }

    static void checkWait(int seconds) {
        if (seconds < 1) {
            throw new BadInput("--wait: " + seconds + " leaves no time. Use 1 or more seconds.");
        }
    }

    /** {@code checkPatience} throws once the wait for the game has gone on too long. */
    @SuppressWarnings("try") // Ctrl+C works by interrupting this thread.
    int play(Meeting meeting, Terminal terminal, Runnable checkPatience) throws IOException {
        if (gui) {
            return report(
                    PlayWindow.show(meeting, checkPatience), terminal, "The window was closed before the game began.");
        }
        // After Ctrl+C the process ends with this block, so saying goodbye and reporting both belong inside it.
        try (CtrlC ctrlC = new CtrlC();
                meeting) {
            return report(playHeadless(meeting, terminal, checkPatience), terminal, "Left before the game began.");
        }
    }

    private int report(Optional<Result> played, Terminal terminal, String ifUnplayed) throws IOException {
        if (played.isEmpty()) {
            terminal.err().println(ifUnplayed);
            return ExitCode.PASSED;
        }
        if (json) {
            ResultJson.write(terminal.out(), played.get());
        } else {
            terminal.print(RunSummary.lines(played.get()));
        }
        terminal.out().flush();
        return ExitCode.of(List.of(played.get()));
    }

    /** Plays until the game ends or this thread is interrupted. Empty if it was interrupted before the game began. */
    private static Optional<Result> playHeadless(Meeting meeting, Terminal terminal, Runnable checkPatience)
            throws IOException {
        Optional<LiveGame> begun = meeting.poll(null);
        while (begun.isEmpty()) {
            if (Thread.interrupted()) {
                return Optional.empty();
            }
            checkPatience.run();
            begun = meeting.poll(null);
        }
        LiveGame game = begun.get();
        terminal.err()
                .println("Playing as player " + game.seat() + " of "
                        + game.scenario().players().size() + ".");
        boolean announced = false;
        while (!game.isOver() && !Thread.interrupted()) {
            if (game.hasStarted() && !announced) {
                announced = true;
                terminal.err().println("The match is on.");
            }
            game.step();
        }
        game.leave();
        return Optional.of(game.result());
    }
}
