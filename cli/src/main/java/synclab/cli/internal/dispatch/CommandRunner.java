package synclab.cli.internal.dispatch;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.run.RunCommand;
import synclab.core.internal.engine.GameFault;
import synclab.runner.scenario.BadInput;

/** Runs the command that the arguments name, and turns whatever goes wrong into one message and an exit code. */
public final class CommandRunner {
    private CommandRunner() {}

    public static int run(Terminal terminal, String... args) {
        try {
            int code = isRunWithoutFlags(args)
                    ? new RunCommand(terminal, List.of(args).subList(1, args.length)).call()
                    : parseAndRun(terminal, args);
            terminal.out().flush();
            return code;
        } catch (IOException | RuntimeException | Error e) {
            return report(terminal.err(), e);
        }
    }

    /** Such a line has nothing to parse, and setting the parser up would take over a third of a short run's time. */
    private static boolean isRunWithoutFlags(String... args) {
        boolean plain = args.length > 1 && args[0].equals("run");
        for (String argument : args) {
            plain &= !argument.startsWith("-");
        }
        return plain;
    }

    private static int parseAndRun(Terminal terminal, String... args) {
        PrintWriter err = terminal.err();
        return Commands.forArguments(terminal, args)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setOut(new PrintWriter(terminal.out()))
                .setErr(err)
                .setParameterExceptionHandler((e, unused) -> report(err, new BadInput(usageError(e))))
                .setExecutionExceptionHandler((e, command, parsed) -> report(err, e))
                .execute(args);
    }

    private static String usageError(ParameterException e) {
        List<String> guesses =
                e instanceof UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
        String guess = guesses.isEmpty() ? "" : " Did you mean " + guesses.get(0) + "?";
        return e.getMessage() + "." + guess + " See \""
                + e.getCommandLine().getCommandSpec().qualifiedName() + " --help\".";
    }

    private static int report(PrintWriter err, Throwable problem) {
        Throwable cause = problem instanceof UncheckedIOException ? problem.getCause() : problem;
        if (problem instanceof BadInput) {
            err.println("synclab: " + problem.getMessage());
        } else if (problem instanceof GameFault) {
            err.println("synclab: " + problem.getMessage());
            return ExitCode.CHECK_FAILED;
        } else if (cause instanceof IOException) {
            err.println("synclab: cannot write the output (" + cause.getMessage() + "). Check where it is sent.");
        } else if (problem instanceof OutOfMemoryError) {
            err.println("synclab: this scenario needs more memory than Java was given. Use fewer players, a longer"
                    + " tick_ms or less latency, or set JAVA_OPTS=-Xmx4g.");
        } else {
            err.println("synclab: a fault in SyncLab itself. Please report it, with the command and what follows.");
            problem.printStackTrace(err);
            return ExitCode.FAULT;
        }
        return ExitCode.BAD_INPUT;
    }
}
