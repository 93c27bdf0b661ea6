package synclab.web.internal.stage;

import java.util.List;
import synclab.stage.internal.messages.Refusals;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.recording.StageRecording;
import synclab.web.internal.screen.Site;

/** Says in the banner why the stage's newest run was refused or ended early, and takes that back for the next run. */
final class RunNotices {
    private final Site site;

    /** Other parts of the page use the banner too, and their messages must outlast a change of run. */
    private boolean hasUsedBanner;

    RunNotices(Site site) {
        this.site = site;
    }

    void clear() {
        if (hasUsedBanner) {
            hasUsedBanner = false;
            site.banner().clear();
        }
    }

    void showError(String text) {
        site.banner().showError(text);
        hasUsedBanner = true;
    }

    /** Says nothing of a run that reached its end. */
    void report(SlicedRun over) {
        List<StageRecording> recordings = over.run().rows();
        if (over.isGivenUp() || recordings.stream().anyMatch(StageRecording::isCutShort)) {
            String end = Units.seconds(over.run().endMicros());
            site.banner().showNote(site.words().get(over.isGivenUp() ? "page.tooSlow" : "page.cutShort", end));
            hasUsedBanner = true;
        }
        Refusals.ofRuns(recordings.stream().map(StageRecording::simulation)).ifPresent(this::showError);
    }
}
