package synclab.ui.internal.columns;

import javafx.scene.control.Label;
import synclab.runner.Simulation;
import synclab.runner.scenario.Engine;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.StatusTone;
import synclab.ui.internal.recording.RecordedRuns;

/** Says that a column's game is over while the other's goes on, so that it does not look frozen. */
final class EarlyFinish {
    /** Goes beside the column's title. */
    final Label badge = Widgets.rigid(Widgets.styled(new Label(), "name"));

    /** Goes over the packet timeline, which is empty once the game has ended. */
    final Label notice = Widgets.styled(Widgets.prose(""), "finish-notice");

    private final Engine engine;
    private long endMicros = Long.MAX_VALUE;

    EarlyFinish(Engine engine) {
        this.engine = engine;
        badge.setId(engine.key() + "-finished");
        badge.setVisible(false);
        badge.managedProperty().bind(badge.visibleProperty());
        notice.setId(engine.key() + "-finished-notice");
        notice.setMouseTransparent(true);
        notice.visibleProperty().bind(badge.visibleProperty());
    }

    void showRun(RecordedRuns runs) {
        Simulation own = runs.of(engine).simulation();
        boolean early = own.isOver() && own.nowMicros() + runs.tick().longestMicros() < runs.endMicros();
        endMicros = early ? own.nowMicros() : Long.MAX_VALUE;
        if (early) {
            boolean finished = own.result().finished();
            String key = finished ? "finish.done" : "finish.stopped";
            Engine other = runs.engines().get(1 - runs.engines().indexOf(engine));
            (finished ? StatusTone.GOOD : StatusTone.WARNING).show(badge, Messages.get(key, Units.seconds(endMicros)));
            notice.setText(Messages.get(key + ".notice", Units.seconds(endMicros), Messages.nameOf(other)));
        }
    }

    void showMoment(long micros) {
        badge.setVisible(micros > endMicros);
    }
}
