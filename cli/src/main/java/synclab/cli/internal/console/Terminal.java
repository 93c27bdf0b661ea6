package synclab.cli.internal.console;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;

/**
 * A command's streams and surroundings. Results go to {@code out}; progress and errors go to {@code err}.
 *
 * @param interactive whether the output goes to a console, and not to a file or a pipe
 */
public record Terminal(Writer out, PrintWriter err, boolean hasDisplay, boolean interactive) {
    /** Ends lines alike on every system. */
    public void print(List<String> lines) throws IOException {
        for (String line : lines) {
            out.write(line.stripTrailing() + "\n");
        }
    }
}
