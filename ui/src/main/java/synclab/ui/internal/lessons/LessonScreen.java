package synclab.ui.internal.lessons;

import javafx.scene.Node;
import synclab.stage.internal.lessons.LessonFocus;
import synclab.stage.internal.lessons.StepWatcher;

/** A screen that a lesson can run on. It shows the lesson's panel, and tells a {@link StepWatcher} what happens. */
interface LessonScreen {
    /** Puts the panel beside the run, and shows only these engines and kinds of event. It may be called again. */
    void show(Node panel, LessonFocus focus);

    /** Takes the panel away, if it is there, and shows everything again. */
    void release();
}
