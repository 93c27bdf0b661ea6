package synclab.cli.internal.console;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;

/**
 * What a command can reach. Results go to {@code out}; progress and errors go to {@code err}.
 *
 * @param interactive whether a person is watching
 */
public record Terminal(Writer out, PrintWriter err, boolean hasDisplay, boolean interactive) {
    /** Ends lines alike on every system. */
    public void print(List<String> lines) throws IOException {
        for (String line : lines) {
            out.write(line.stripTrailing() + "\n");
        }
    }
}
