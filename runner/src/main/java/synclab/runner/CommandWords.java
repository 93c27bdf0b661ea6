package synclab.runner;

/** The words of a command that the terminal or the window offers for pasting. */
public final class CommandWords {
    private CommandWords() {}

    /**
     * How SyncLab was started. The shell scripts pass it on in a property, and the image that has its own Java in
     * another. synclab.cmd uses a variable, since a property would lose characters outside the system's code page.
     */
    public static String launcher() {
        String onWindows = System.getenv().getOrDefault("SYNCLAB_LAUNCHER", "synclab");
        return System.getProperty("synclab.launcher", System.getProperty("jpackage.app-path", onWindows));
    }

    /** As one word for Windows, or else for a POSIX shell. */
    public static String quote(String word, boolean windows) {
        if (word.matches(windows ? "[\\p{L}\\w.:/\\\\-]+" : "(?!=)[\\p{L}\\w.,=:/-]+")) {
            return word;
        }
        return windows ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
    }
}
