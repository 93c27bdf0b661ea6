package synclab.ui.internal.window;

import synclab.runner.internal.lessons.LessonResults;
import synclab.stage.internal.lessons.LessonProgress;
import synclab.stage.internal.progress.StudentProgress;
import synclab.ui.internal.kit.BackgroundJob;
import synclab.ui.internal.studies.AdviserModel;
import synclab.ui.internal.studies.TradeOffStudy;

/** The state of the lessons and the studies. It holds no JavaFX node, so it survives when the view is rebuilt. */
final class PageModels {
    final LessonProgress lessons;
    final BackgroundJob<LessonResults> lessonEvidence = new BackgroundJob<>();
    final TradeOffStudy tradeOffs = new TradeOffStudy();
    final AdviserModel adviser = new AdviserModel();
    final StudentProgress progress;

    PageModels(StudentProgress progress) {
        this.progress = progress;
        this.lessons = new LessonProgress(progress);
    }

    /** Stops the studies' runs when the user leaves their page. */
    void cancelStudies() {
        tradeOffs.job.cancel();
        adviser.job.cancel();
    }
}
