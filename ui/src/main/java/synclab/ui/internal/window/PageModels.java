package synclab.ui.internal.window;

import synclab.ui.internal.lessons.LessonProgress;
import synclab.ui.internal.studies.AdviserModel;
import synclab.ui.internal.studies.TradeOffStudy;

/** The user's work outside the workbench. It holds no node, so it passes whole to a view that is built anew. */
final class PageModels {
    final LessonProgress lessons = new LessonProgress();
    final TradeOffStudy tradeOffs = new TradeOffStudy();
    final AdviserModel adviser = new AdviserModel();

    /** Stops what only a page that is on screen needs. */
    void cancelStudies() {
        tradeOffs.job.cancel();
        adviser.job.cancel();
    }
}
