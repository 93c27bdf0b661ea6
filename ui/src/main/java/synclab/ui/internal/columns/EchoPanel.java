package synclab.ui.internal.columns;

import java.util.List;
import synclab.runner.scenario.Engine;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.lens.ChartStack;
import synclab.ui.internal.lens.Lens;
import synclab.ui.internal.lens.LensSelection;
import synclab.ui.internal.lens.NetCharts;
import synclab.ui.internal.lens.ShownRun;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.recording.Recording;

/** The echo engine has no world to show. In its place is the round trip of each message. */
final class EchoPanel extends EnginePanel {
    private final ChartStack trips;

    EchoPanel(ScenarioModel model, LensSelection selection, Playback playback) {
        super(Engine.ECHO, model, selection, playback);
        trips = new ChartStack(
                new Lens.Context("echo-trips", Messages.get("score.rtt_mean_ms"), playback, selection::jumpTo),
                NetCharts::echoes);
        arrange(List.of(trips.node()));
    }

    @Override
    void prepareScreens(ShownRun run) {
        trips.showRun(run);
    }

    @Override
    void showScreens(Recording recording, long micros) {
        // The chart moves its own playhead.
    }
}
