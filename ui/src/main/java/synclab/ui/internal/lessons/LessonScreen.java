package synclab.ui.internal.lessons;

import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import synclab.runner.internal.lessons.LessonEvent;
import synclab.runner.scenario.Engine;

/** A screen that a lesson can run on. It shows the lesson's panel, and tells a {@link StepWatcher} what happens. */
interface LessonScreen {
    /** Puts the panel beside the run, and shows only these engines and kinds of event. It may be called again. */
    void show(Node panel, List<Engine> engines, Set<LessonEvent> events);

    /** Takes the panel away, if it is there, and shows everything again. */
    void release();
}
