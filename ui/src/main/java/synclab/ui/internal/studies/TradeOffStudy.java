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
    TradeOff.Variable varied = TradeOff.Variable.LATENCY;
    Seeds seeds = Seeds.ONE;

    private ScenarioLibrary.@Nullable NamedScenario subject;
    private ScenarioLibrary.@Nullable NamedScenario opened;

    /** Studies this scenario. A run that was opened from one of the study's own points does not replace the study. */
    void study(ScenarioLibrary.NamedScenario entry) {
        boolean same = entry.equals(subject) || entry.equals(opened);
        if (!same) {
            subject = entry;
            opened = null;
        }
        if (!same || (job.result().isEmpty() && !job.isUnderWay())) {
            measure();
        }
    }

    ScenarioLibrary.NamedScenario subject() {
        return Objects.requireNonNull(subject);
    }

    void opened(ScenarioLibrary.NamedScenario point) {
        opened = point;
    }

    void measure() {
        Scenario scenario = subject().scenario();
        TradeOff.Variable along = varied;
        int count = seeds.count;
        job.start(progress -> TradeOff.measure(scenario, along, count, progress));
    }
}
