package synclab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Console;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.dispatch.CommandRunner;
import synclab.cli.internal.doctor.Display;
import synclab.cli.internal.windows.ConsoleWriter;
import synclab.cli.internal.windows.TypedArguments;

/** Connects the {@code synclab} command to the process's arguments, streams and exit code. */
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
        System.exit(CommandRunner.run(terminal, typed));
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
}
