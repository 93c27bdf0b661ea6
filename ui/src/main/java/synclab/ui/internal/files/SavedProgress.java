package synclab.ui.internal.files;

import java.io.File;
import java.util.HashMap;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.prefs.Preferences;
import synclab.stage.internal.progress.ProgressStore;
import synclab.stage.internal.progress.StudentProgress;

/**
 * Keeps a student's progress between starts, in the user's Java preferences. Java writes them out every half minute
 * and at exit. If they cannot be used, progress lasts until the window closes.
 */
public final class SavedProgress implements ProgressStore {
    /** Held here because the logging system forgets a logger, and its level, that nobody holds. */
    private static final Logger PREFERENCES_LOG = Logger.getLogger("java.util.prefs");

    private final Preferences preferences;

    /** The values that the preferences refused. */
    private final Map<String, String> unsaved = new HashMap<>();

    SavedProgress(Preferences preferences) {
        this.preferences = preferences;
    }

    public static StudentProgress open() {
        // Java would otherwise print a line on creating its folder, and one every half minute about a damaged file.
        PREFERENCES_LOG.setLevel(Level.OFF);
        try {
            return areFilesReadOnly()
                    ? StudentProgress.inMemory()
                    : new StudentProgress(
                            new SavedProgress(Preferences.userRoot().node("synclab")));
        } catch (SecurityException | IllegalStateException refused) {
            return StudentProgress.inMemory();
        }
    }

    @Override
    public String get(String key) {
        try {
            return unsaved.getOrDefault(key, preferences.get(key, ""));
        } catch (SecurityException | IllegalStateException refused) {
            return unsaved.getOrDefault(key, "");
        }
    }

    @Override
    public void put(String key, String value) {
        try {
            preferences.put(key, value);
            unsaved.remove(key);
        } catch (SecurityException | IllegalStateException | IllegalArgumentException refused) {
            unsaved.put(key, value);
        }
    }

    /**
     * Outside Windows and macOS the preferences are files. Once Java has opened them, it prints a stack trace at exit
     * if it may not write there, from a thread of its own where nothing can catch it. So this looks first.
     */
    private static boolean areFilesReadOnly() {
        String system = System.getProperty("os.name", "");
        if (system.startsWith("Windows") || system.startsWith("Mac")) {
            return false;
        }
        String root = System.getProperty("java.util.prefs.userRoot", System.getProperty("user.home", ""));
        File nearest = new File(root, ".java/.userPrefs/.user.lock." + System.getProperty("user.name", ""));
        while (nearest != null && !nearest.exists()) {
            nearest = nearest.getAbsoluteFile().getParentFile();
        }
        return nearest == null || !nearest.canWrite();
    }
}
