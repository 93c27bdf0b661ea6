package synclab.ui.internal.studies;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import synclab.runner.scenario.Scenario;
import synclab.ui.internal.kit.BackgroundJob;
import synclab.ui.internal.model.ScenarioLibrary;

/** What the user has asked of the trade-off view, and the answer. */
public final class TradeOffStudy {
    /** How many seeds each point is the mean of. */
    enum Seeds {
        ONE(1),
        FIVE(5);

        final int count;

        Seeds(int count) {
            this.count = count;
        }
    }

    public final BackgroundJob<TradeOff> job = new BackgroundJob<>();
    TradeOff.Varied varied = TradeOff.Varied.LATENCY;
    Seeds seeds = Seeds.ONE;

    private ScenarioLibrary.@Nullable Entry subject;
    private ScenarioLibrary.@Nullable Entry opened;

    /** Turns to this scenario, unless it is one of the study's own points. */
    void study(ScenarioLibrary.Entry entry) {
        boolean same = entry.equals(subject) || entry.equals(opened);
        if (!same) {
            subject = entry;
            opened = null;
        }
        if (!same || (job.result().isEmpty() && !job.isUnderWay())) {
            measure();
        }
    }

    ScenarioLibrary.Entry subject() {
        return Objects.requireNonNull(subject);
    }

    void opened(ScenarioLibrary.Entry point) {
        opened = point;
    }

    void measure() {
        Scenario scenario = subject().scenario();
        TradeOff.Varied along = varied;
        int count = seeds.count;
        job.start(progress -> TradeOff.measure(scenario, along, count, progress));
    }
}
