package synclab.ui.internal.packets;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import synclab.net.Fate;
import synclab.runner.scenario.Engine;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.picture.Ink;
import synclab.ui.internal.chart.Legend;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.Palette;
import synclab.ui.internal.recording.PacketKind;
import synclab.ui.internal.recording.Recording;
import synclab.ui.internal.recording.WireLog;

/** An engine's packet timeline, under a key to the marks that this run has. Clicks and keys choose a packet. */
public final class PacketPane extends VBox {
    private final PacketSelection selection;
    private final PacketTimeline timeline = new PacketTimeline();
    private final FlowPane key = Widgets.styled(new FlowPane(), "packet-key");

    public PacketPane(Engine engine, PacketSelection selection) {
        this.selection = selection;
        Label title =
                Widgets.explain(Widgets.rigid(Widgets.styled(new Label(Messages.get("packets")), "name")), "packets");
        key.setPrefWrapLength(0);
        key.setMinWidth(0);
        HBox legend = Widgets.styled(new HBox(title, Widgets.growing(key)), "legend");
        legend.setMinHeight(USE_PREF_SIZE);

        timeline.setId(engine.key() + "-packets");
        timeline.getStyleClass().add("timeline");
        timeline.setFocusTraversable(true);
        timeline.setAccessibleText(Messages.get("packets.tip"));
        // Select on the press, since during playback the arrows will have moved by the release.
        timeline.setOnMousePressed(event -> timeline.picture().ifPresent(moment -> {
            timeline.requestFocus();
            timeline.nearest(event.getX(), event.getY())
                    .ifPresent(packet -> selection.choose(moment.recording(), packet));
        }));
        timeline.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.LEFT
                    || event.getCode() == KeyCode.RIGHT
                    || event.getCode() == KeyCode.ENTER) {
                selection.step(engine, event.getCode() == KeyCode.ENTER ? 0 : event.getCode() == KeyCode.LEFT ? -1 : 1);
                event.consume();
            }
        });
        selection.onChange(
                () -> timeline.picture().ifPresent(moment -> showMoment(moment.recording(), moment.micros())));
        getChildren().addAll(legend, Widgets.growing(timeline));
        setMinSize(0, 0);
    }

    public void showRun(Recording recording) {
        WireLog wire = recording.wire();
        List<Label> entries = new ArrayList<>();
        for (PacketKind kind : wire.kinds()) {
            String name = "packet.kind." + Messages.keyOf(kind);
            entries.add(
                    switch (kind) {
                        case DATA -> Legend.mark(name, "→", Palette.of(Ink.MUTED));
                        case ACK -> Legend.mark(name, "⋯", Palette.of(Ink.MUTED));
                        default -> Legend.mark(name, kind.symbol, Palette.of(Ink.INK));
                    });
        }
        for (Fate fate : Fate.values()) {
            if (fate != Fate.DELIVERED && wire.fates().contains(fate)) {
                entries.add(Legend.mark(
                        "packet.fate." + Messages.keyOf(fate), PacketKind.symbolOf(fate), Palette.of(Ink.BAD)));
            }
        }
        key.getChildren().setAll(entries);
    }

    public void showMoment(Recording recording, long micros) {
        timeline.show(new PacketTimeline.TrafficPicture(recording, micros, selection.highlightedIn(recording)));
    }
}
