package synclab.ui;

/** The user's work outside the workbench. It holds no node, so it passes whole to a view that is built anew. */
final class Desk {
    final LessonProgress lessons = new LessonProgress();
    final TradeOffStudy tradeOffs = new TradeOffStudy();
    final Consultation adviser = new Consultation();

    /** Stops what only a page that is on screen needs. */
    void cancelStudies() {
        tradeOffs.job.cancel();
        adviser.job.cancel();
    }
}
