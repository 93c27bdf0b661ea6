package synclab.runner;

import synclab.core.game.Playable;
import synclab.runner.batch.Progress;
import synclab.runner.batch.Workers;
import synclab.runner.internal.gamecheck.GameChecker;
import synclab.runner.internal.gamecheck.GameReport;
import synclab.runner.internal.loading.GameCode;
import synclab.runner.scenario.BadInput;

/**
 * {@code synclab game check}, for a test. It plays copies of the game, in which an endless loop is stopped.
 *
 * <pre>{@code
 * GameCheck.of(new Pong()).assertPasses();
 * }</pre>
 */
public final class GameCheck {
    private final GameReport report;

    private GameCheck(GameReport report) {
        this.report = report;
    }

    /** Checks the game, which takes a few seconds. Throws {@link BadInput} if it cannot even be started. */
    public static GameCheck of(Playable<?> game) {
        GameChecker checker = new GameChecker(
                GameChecker.USUAL_SEED,
                GameChecker.USUAL_FRAMES,
                GameChecker.USUAL_SCENARIOS,
                Workers.onAllCores(),
                Progress.NONE);
        return new GameCheck(checker.check(GameCode.of(game)));
    }

    /** Whether there is no error. A warning does not fail. */
    public boolean passed() {
        return report.passed();
    }

    /** Throws an {@link AssertionError} that holds the report, unless the game passed. */
    public void assertPasses() {
        if (!passed()) {
            throw new AssertionError("\n" + this);
        }
    }

    /** The report, as the command prints it. */
    @Override
    public String toString() {
        return String.join("\n", report.lines());
    }
}
