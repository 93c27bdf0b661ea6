package synclab.ui.internal.studies;

import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import synclab.runner.internal.settings.RecordingSettings;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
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

    /** Which game is studied. */
    enum Subject {
        TYPICAL,
        CURRENT
    }

    public final BackgroundJob<TradeOff> job = new BackgroundJob<>();
    TradeOff.Variable varied = TradeOff.Variable.LATENCY;
    Seeds seeds = Seeds.ONE;
    Subject studied = Subject.TYPICAL;

    private ScenarioLibrary.@Nullable NamedScenario current;
    private ScenarioLibrary.@Nullable NamedScenario opened;

    /** Takes the window's scenario. A run that was opened from one of the study's own points does not replace it. */
    void study(ScenarioLibrary.NamedScenario entry) {
        boolean same = entry.equals(current) || entry.equals(opened);
        if (!same) {
            current = entry;
            opened = null;
        }
        if ((!same && studied == Subject.CURRENT) || (job.result().isEmpty() && !job.isUnderWay())) {
            measure();
        }
    }

    ScenarioLibrary.NamedScenario current() {
        return Objects.requireNonNull(current);
    }

    /** Gives the name of the game that is being studied now, in whatever language the window has when it is asked. */
    Supplier<String> label() {
        return studied == Subject.TYPICAL ? () -> Messages.get("studied.typical") : current()::label;
    }

    void opened(ScenarioLibrary.NamedScenario point) {
        opened = point;
    }

    void measure() {
        Scenario open = current().scenario().withoutExpectations().withoutDescription();
        // A ping log would decide the very setting that is being varied, so that study goes without it.
        Scenario scenario = varied.isOfLinks() ? RecordingSettings.freeing(Settings.named(varied.key), open) : open;
        Function<Engine, Scenario> game = studied == Subject.TYPICAL ? TypicalGame::on : engine -> scenario;
        TradeOff.Variable along = varied;
        int count = seeds.count;
        job.start(progress -> TradeOff.measure(game, along, count, progress));
    }
}
