package synclab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Console;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import synclab.cli.internal.windows.ConsoleWriter;
import synclab.cli.internal.windows.TypedArguments;
import synclab.runner.scenario.BadInput;

/** Starts a command, and turns whatever goes wrong into one message and an exit code. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // The parser would otherwise load classes for kinds of option that no command has.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*,java.net.*,java.util.*");
        System.setProperty("picocli.disable.closures", "true");
        // UTF-8 whatever the locale, so that a run gives the same bytes everywhere.
        Writer out = new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8);
        Writer err = new OutputStreamWriter(System.err, UTF_8);
        String[] typed = args;
        if (File.separatorChar == '\\') {
            out = ConsoleWriter.forOutput(out);
            err = ConsoleWriter.forErrors(err);
            typed = TypedArguments.orElse(args);
        }
        Terminal terminal =
                new Terminal(new BufferedWriter(out), new PrintWriter(err, true), Display.isPresent(), isInteractive());
        System.exit(run(terminal, typed));
    }

    static int run(Terminal terminal, String... args) {
        PrintWriter err = terminal.err();
        PrintWriter help = new PrintWriter(terminal.out());
        try {
            CommandLine commands = Commands.forArguments(terminal, args)
                    .setExpandAtFiles(false)
                    .setOverwrittenOptionsAllowed(true)
                    .setOut(help)
                    .setErr(err)
                    .setParameterExceptionHandler((e, unused) -> report(err, new BadInput(usageError(e))))
                    .setExecutionExceptionHandler((e, command, parsed) -> report(err, e));
            int code = commands.execute(args);
            terminal.out().flush();
            return code;
        } catch (IOException | RuntimeException | Error e) {
            return report(err, e);
        }
    }

    /** From Java 22 there can be a console with no terminal behind it, and a new method tells them apart. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isInteractive() {
        Console console = System.console();
        try {
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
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
