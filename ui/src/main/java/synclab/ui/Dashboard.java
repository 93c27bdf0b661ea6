package synclab.ui;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import synclab.runner.Parts;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.ui.internal.window.FirstScreen;
import synclab.ui.internal.window.MainWindow;

/** Opens the window. */
public final class Dashboard {
    private Dashboard() {}

    /**
     * What to open.
     *
     * @param parts go into every run, and the title says so
     * @param lab is what the grader makes of those parts, if they are a student's
     * @param lesson is begun at once
     * @param atMillis opens paused at this moment; by default it plays from the start
     * @param screenshot saves the window to this PNG file, and closes it
     */
    public record Launch(
            Scenario scenario,
            Parts parts,
            @Nullable LabRun lab,
            String title,
            Look look,
            @Nullable Lesson lesson,
            @Nullable Integer atMillis,
            @Nullable Path screenshot) {}

    /** With the built-in engines, and the usual look. */
    public static void show(Scenario scenario, @Nullable Integer atMillis, @Nullable Path screenshot) {
        show(new Launch(scenario, Parts.STANDARD, null, "SyncLab", Look.usual(), null, atMillis, screenshot));
    }

    /**
     * Shows the dashboard until it is closed. A process can do this once.
     *
     * @throws BadInput if no window can be opened, or the screenshot cannot be written
     */
    public static void show(Launch launch) {
        MainWindow.show(launch, FirstScreen.AS_NEEDED, Optional.empty());
    }
}
