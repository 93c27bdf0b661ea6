package synclab.ui.internal.lens;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.recording.Recording;

/** Who talks to whom, drawn from the packets that were sent, and what that shape costs. */
final class TopologyView implements Lens.View {
    static final Lens LENS = Lens.of("links", Lens.GAME_ENGINES, TopologyView::new)
            .following(Settings.TOPOLOGY, Settings.SERVER_TOPOLOGY)
            .scoring(Metric.LINKS, Metric.BEST_KEY_TO_SCREEN_MS, Metric.WORST_KEY_TO_SCREEN_MS);

    private final TopologyDiagram diagram = new TopologyDiagram();
    private final Label shape = Widgets.styled(new Label(), "name");
    private final Label count = new Label();
    private final Label busiest = Widgets.hint("");
    private final Label hint = Widgets.hint("");
    private final GridPane root;

    TopologyView(Lens.Context context) {
        diagram.setId(context.id() + "-diagram");
        count.setId(context.id() + "-count");
        VBox words = new VBox(5, shape, count, busiest, hint);
        words.setAlignment(Pos.CENTER_LEFT);
        words.setMinSize(0, 0);
        root = Widgets.evenColumns(List.of(diagram, words));
    }

    @Override
    public Region node() {
        return root;
    }

    @Override
    public void showRun(ShownRun run) {
        Recording recording = run.recording();
        Setting<? extends Enum<?>> topology =
                recording.engine().hasPeers() ? Settings.TOPOLOGY : Settings.SERVER_TOPOLOGY;
        String key = topology.path() + "." + Messages.keyOf(recording.scenario().get(topology));
        shape.setText(Messages.get(key + ".long"));
        hint.setText(Messages.get(key + ".hint"));
        int sender = IntStream.concat(recording.hub().stream(), IntStream.rangeClosed(1, recording.seats()))
                .boxed()
                .max(Comparator.comparingLong(recording.traffic()::bytesFrom))
                .orElseThrow();
        long rate = Math.round(1e6
                * recording.traffic().bytesFrom(sender)
                / (double) Math.max(1, recording.simulation().nowMicros()));
        busiest.setText(Messages.get("links.busiest", Units.players(List.of(sender)), Units.rate(rate)));
    }

    @Override
    public void showMoment(Recording recording, long micros) {
        TopologyDiagram.LinksPicture picture = TopologyDiagram.LinksPicture.of(recording, micros);
        diagram.show(picture);
        count.setText(Messages.get("links.count", picture.links().size()));
    }
}
