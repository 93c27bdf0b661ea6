package synclab.ui.internal.packets;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import synclab.net.Fate;
import synclab.net.PacketId;
import synclab.net.Transit;
import synclab.runner.Inspection;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.ui.internal.kit.LatestRequest;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.recording.FreezeLog;
import synclab.ui.internal.recording.PacketKind;
import synclab.ui.internal.recording.Recording;
import synclab.ui.internal.recording.WireLog;

/** The chosen packet: its bytes, its resends and what waited behind it. It lies over the other engine's column. */
public final class PacketInspector extends VBox {
    /** A packet that carried the same data as the chosen one, or that waited behind it. */
    private record RelatedPacket(TraceEvent.Packet packet, String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    private final ScenarioModel model;
    private final PacketSelection selection;
    private final LatestRequest<Optional<Inspection>> inspecting = new LatestRequest<>("inspector");
    private final Label title = Widgets.styled(new Label(), "name", "inspected");
    private final Label summary = Widgets.styled(new Label(), "story");
    private final Button drop = Widgets.styled(
            Widgets.button("inspector-drop", this::dropOrRestore), Styles.DANGER, Styles.BUTTON_OUTLINED);
    private final Button restoreAll = Widgets.button("inspector-restoreAll", this::restoreAll);
    private final FieldList fields = new FieldList();
    private final Label relativesSummary = Widgets.styled(new Label(), "story");
    private final ListView<RelatedPacket> relatives = new ListView<>();

    public PacketInspector(ScenarioModel model, PacketSelection selection, Region over) {
        this.model = model;
        this.selection = selection;
        setId("inspector");
        title.setId("inspector-title");
        summary.setId("inspector-story");
        summary.setWrapText(true);
        summary.setMinHeight(USE_PREF_SIZE);
        relativesSummary.setId("inspector-kin");
        relativesSummary.setWrapText(true);
        relativesSummary.setMinHeight(USE_PREF_SIZE);
        drop.managedProperty().bind(drop.visibleProperty());
        restoreAll.managedProperty().bind(restoreAll.visibleProperty());
        fields.setPlaceholder(Widgets.hint(Messages.get("busy")));
        relatives.setId("relatives");
        relatives.setAccessibleText(Messages.get("inspector.relatives"));
        relatives.setFixedCellSize(20);
        relatives.setOnMouseClicked(event -> chooseRelative());
        relatives.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                chooseRelative();
            }
        });
        relatives.managedProperty().bind(relatives.visibleProperty());
        HBox steps = new HBox(
                4,
                Widgets.button("inspector-earlier", () -> step(-1)),
                Widgets.button("inspector-later", () -> step(1)),
                Widgets.button("inspector-close", selection::clear));
        getChildren()
                .addAll(
                        Widgets.spread(title, steps),
                        summary,
                        new HBox(6, drop, restoreAll),
                        Widgets.heading("inspector.fields"),
                        Widgets.growing(fields),
                        Widgets.heading("inspector.relatives"),
                        relativesSummary,
                        relatives);
        maxWidthProperty().bind(over.widthProperty().divide(2).subtract(12));
        setMinSize(0, 0);
        StackPane.setMargin(this, new Insets(8));
        managedProperty().bind(visibleProperty());
        setVisible(false);
        selection.chosen().addListener((property, old, chosen) -> {
            setVisible(chosen.isPresent());
            chosen.ifPresentOrElse(this::show, inspecting::cancel);
        });
    }

    /** What a key does to the inspector, if anything. */
    public Optional<Runnable> actionFor(KeyCode key) {
        return Optional.ofNullable(
                switch (key) {
                    case I -> this::toggle;
                    case OPEN_BRACKET -> () -> step(-1);
                    case CLOSE_BRACKET -> () -> step(1);
                    case DELETE -> this::dropOrRestore;
                    case ESCAPE -> isVisible() ? selection::clear : null;
                    default -> null;
                });
    }

    private void toggle() {
        if (isVisible()) {
            selection.clear();
        } else {
            step(0);
        }
    }

    /** Moves to another packet. With none chosen or marked, it starts in the scenario's own engine if that is shown. */
    private void step(int by) {
        List<Engine> shown = model.watchList().engines();
        Engine own = model.scenario().get(Settings.ENGINE);
        selection.step(
                selection
                        .chosen()
                        .get()
                        .map(chosen -> chosen.recording().engine())
                        .or(selection::markedEngine)
                        .orElse(shown.contains(own) ? own : shown.get(0)),
                by);
    }

    private void show(PacketSelection.Chosen chosen) {
        Scenario scenario = chosen.recording().scenario();
        TraceEvent.Packet packet = chosen.packet();
        boolean left = model.watchList().engines().indexOf(chosen.recording().engine()) == 0;
        StackPane.setAlignment(this, left ? Pos.CENTER_RIGHT : Pos.CENTER_LEFT);
        title.setText(Messages.get(
                "inspector.title",
                Units.machine(packet.node(), false),
                Units.machine(packet.to(), false),
                chosen.recording().wire().kindOf(packet).label()));
        long flight = packet.arrivalMicros().stream().findFirst().orElse(packet.micros()) - packet.micros();
        Fate fate = chosen.recording().wire().fateOf(packet);
        summary.setText(Messages.get(
                "inspector.story",
                Messages.nameOf(chosen.recording().engine()),
                packet.micros() / 1000,
                packet.bytes(),
                Transit.HEADER_BYTES,
                Messages.get("inspector.fate." + Messages.keyOf(fate), flight / 1000)));
        PacketAftermath.Offer offer = PacketAftermath.offerFor(packet);
        drop.setVisible(offer != PacketAftermath.Offer.NOTHING);
        drop.setText(Messages.get(offer == PacketAftermath.Offer.RESTORE ? "inspector-restore" : "inspector-drop"));
        restoreAll.setText(Messages.get("inspector-restoreAll", scenario.drops().size()));
        restoreAll.setVisible(scenario.drops().size() > (packet.fate() == Fate.DROPPED ? 1 : 0));
        fields.getItems().clear();
        relatives.getItems().clear();
        relativesSummary.setText("");
        List<FreezeLog.Freeze> freezes = chosen.recording().freezes().of(packet.id());
        inspecting.ask(
                cancelled -> Inspection.of(scenario, packet.id()),
                found -> found.ifPresent(inspection -> show(inspection, freezes, chosen.recording())));
    }

    private void show(Inspection inspection, List<FreezeLog.Freeze> freezes, Recording recording) {
        WireLog wire = recording.wire();
        fields.show(inspection, recording.field().kinds());
        List<RelatedPacket> all = new ArrayList<>();
        inspection.earlier().forEach(packet -> all.add(relative("earlier", packet, wire, 0)));
        inspection.resends().forEach(packet -> all.add(relative("again", packet, wire, 0)));
        inspection.waiting().forEach(held -> all.add(relative("held", held.packet(), wire, held.micros())));
        relatives.getItems().setAll(all);
        relatives.setVisible(!all.isEmpty());
        relativesSummary.setText(PacketAftermath.describe(freezes, inspection));
    }

    private static RelatedPacket relative(String relation, TraceEvent.Packet packet, WireLog wire, long heldMicros) {
        return new RelatedPacket(
                packet,
                Messages.get(
                        "inspector." + relation,
                        packet.micros() / 1000,
                        PacketKind.nameOf(wire.fateOf(packet)),
                        heldMicros / 1000));
    }

    /** Goes to the selected related packet, unless the recording was cut short before that packet was sent. */
    private void chooseRelative() {
        RelatedPacket relative = relatives.getSelectionModel().getSelectedItem();
        if (relative != null) {
            selection
                    .chosen()
                    .get()
                    .map(PacketSelection.Chosen::recording)
                    .filter(recording -> recording.packets().all().contains(relative.packet()))
                    .ifPresent(recording -> selection.choose(recording, relative.packet()));
        }
    }

    private void dropOrRestore() {
        selection.chosen().get().filter(unused -> drop.isVisible()).ifPresent(chosen -> {
            Engine engine = chosen.recording().engine();
            PacketId id = chosen.packet().id();
            model.edit(
                    scenario -> scenario.with(Settings.ENGINE, engine).drops().contains(id)
                            ? scenario.withoutDrops(engine, id::equals)
                            : scenario.withDrop(engine, id));
        });
    }

    /**
     * Removes all of the engine's drops. One drop changes the packets after it, so a later drop may match no packet,
     * and then it has no arrow to click on.
     */
    private void restoreAll() {
        selection
                .chosen()
                .get()
                .ifPresent(chosen -> model.edit(
                        scenario -> scenario.withoutDrops(chosen.recording().engine(), id -> true)));
    }
}
