package synclab.cli.internal.console;

/** Says on stderr how far a long job has got: on one line in an interactive terminal, else a line for each tenth. */
public final class ProgressCounter {
    private final Terminal terminal;
    private final String verb;
    private final int total;
    private int done;

    public ProgressCounter(Terminal terminal, String verb, int total) {
        this.terminal = terminal;
        this.verb = verb;
        this.total = total;
    }

    public void oneMore() {
        String line = verb + " " + ++done + " of " + total;
        if (terminal.interactive()) {
            terminal.err().print("\r" + line + (done == total ? "\n" : ""));
        } else if (10 * done / total > 10 * (done - 1) / total) {
            terminal.err().print(line + "\n");
        }
        terminal.err().flush();
    }
}
