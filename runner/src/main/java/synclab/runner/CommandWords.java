package synclab.runner;

/** The words of a command that the terminal or the window offers for pasting. */
public final class CommandWords {
    private CommandWords() {}

    /**
     * The command that started SyncLab. The shell scripts give it in one system property, and the download that has its
     * own Java gives it in another. synclab.cmd uses an environment variable, since
     * a property would lose characters outside the system's code page.
     */
    public static String launcher() {
        String onWindows = System.getenv().getOrDefault("SYNCLAB_LAUNCHER", "synclab");
        return System.getProperty("synclab.launcher", System.getProperty("jpackage.app-path", onWindows));
    }

    /** Quotes the text so that Windows, or else a POSIX shell, reads it as one word. */
    public static String quote(String word, boolean windows) {
        if (word.matches(windows ? "[\\p{L}\\w.:/\\\\-]+" : "(?!=)[\\p{L}\\w.,=:/-]+")) {
            return word;
        }
        return windows ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
    }
}
