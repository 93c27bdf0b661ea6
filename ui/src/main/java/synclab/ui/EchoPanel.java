package synclab.ui;

import java.util.List;
import synclab.runner.scenario.Engine;

/** The echo engine has no world to show. In its place is the round trip of each message. */
final class EchoPanel extends EnginePanel {
    private final Charts trips;

    EchoPanel(Workbench model, Focus selection, Playback playback) {
        super(Engine.ECHO, model, selection, playback);
        trips = new Charts(
                new Lens.Context("echo-trips", Messages.get("score.rtt_mean_ms"), playback, selection::jumpTo),
                NetFigures::echoes);
        arrange(List.of(trips.node()));
    }

    @Override
    void showScreens(Recording recording) {
        trips.showRun(recording, model.runs().get().spanMicros());
    }

    @Override
    void showScreens(Recording recording, long micros) {
        // The chart moves its own playhead.
    }
}
