package synclab.cli.internal.console;

import java.util.List;
import synclab.runner.Result;

/** The exit codes of every command. Scripts rely on them, so they never change. */
public final class ExitCode {
    public static final int PASSED = 0;
    public static final int CHECK_FAILED = 1;
    public static final int BAD_INPUT = 2;
    public static final int FAULT = 3;

    /** What a shell reports for Ctrl+C. */
    public static final int INTERRUPTED = 130;

    private ExitCode() {}

    public static int of(List<Result> results) {
        return results.stream().allMatch(Result::passed) ? PASSED : CHECK_FAILED;
    }
}
