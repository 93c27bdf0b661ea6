package synclab.ui.internal.lens;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import synclab.lockstep.faults.Fault;
import synclab.runner.Diagnosis;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Settings;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.recording.Incident;
import synclab.ui.internal.recording.IncidentLog;
import synclab.ui.internal.recording.Recording;
import synclab.ui.internal.words.Messages;
import synclab.ui.internal.words.Units;

/** The first thing that differed in a desync: its frame, entity and field, and the value on each side. */
final class ForensicsView implements Lens.View {
    static final Lens LENS = Lens.of("forensics", Lens.PEER_ENGINES, ForensicsView::new)
            .following(Settings.FAULT, Settings.SELF_TEST)
            .explaining(Incident.Kind.DESYNC, Incident.Kind.DIAGNOSIS)
            .scoring(Metric.FIRST_DESYNC_FRAME);

    private static final List<String> ROWS = List.of("frame", "entity", "field", "first", "second");

    private final Lens.Context context;
    private final StackPane root = new StackPane();
    private final GridPane table = Widgets.styled(new GridPane(), "facts");
    private final Label note = Widgets.hint("");
    private final Label healthy = Widgets.styled(Widgets.hint(""), "nothing");
    private final List<Label> names = new ArrayList<>();
    private final List<Label> values = new ArrayList<>();
    private final VBox report;
    private Optional<Incident> found = Optional.empty();

    ForensicsView(Lens.Context context) {
        this.context = context;
        for (String row : ROWS) {
            Label name = Widgets.rigid(Widgets.styled(new Label(), Styles.TEXT_MUTED));
            Label value = Widgets.styled(new Label(), "name");
            value.setId(context.id() + "-" + row);
            table.addRow(names.size(), name, value);
            names.add(name);
            values.add(value);
        }
        values.subList(3, 5).forEach(value -> value.getStyleClass().add("differs"));
        Button go = Widgets.button("forensics.go", () -> found.ifPresent(this.context.jumpTo()));
        go.setId(context.id() + "-go");
        HBox top = new HBox(Widgets.growing(table), Widgets.styled(go, Styles.SMALL));
        report = Widgets.styled(new VBox(top, note), "report");
        note.setId(context.id() + "-note");
        healthy.setId(context.id() + "-healthy");
        root.getChildren().addAll(report, healthy);
    }

    @Override
    public Region node() {
        return root;
    }

    @Override
    public void showRun(ShownRun run) {
        Recording recording = run.recording();
        found = recording.diagnosed().map(event -> IncidentLog.diagnosis(recording.engine(), event));
        report.setVisible(found.isPresent());
        healthy.setVisible(found.isEmpty());
        recording
                .diagnosed()
                .ifPresent(event -> show(event.diagnosis(), recording.scenario().get(Settings.FAULT)));
        boolean noticed = recording.incidents().stream().anyMatch(incident -> incident.kind() == Incident.Kind.DESYNC);
        healthy.setText(Messages.get(
                noticed ? "forensics.oneSided" : "forensics.healthy",
                recording.subject().all(TraceEvent.HashCheck.class).size()));
    }

    private void show(Diagnosis diagnosis, Fault fault) {
        boolean selfTest = diagnosis.first().node() == diagnosis.second().node();
        String sides = selfTest ? "forensics.run." : "forensics.peer.";
        fill(0, Messages.get("forensics.frame"), Messages.get("unit.count", diagnosis.frame()));
        fill(1, Messages.get("forensics.entity"), Units.entity(diagnosis.field()));
        String field = diagnosis.field().name();
        boolean isPosition = field.equals("x") || field.equals("y");
        fill(2, Messages.get("forensics.field"), isPosition ? Messages.get("forensics.position", field) : field);
        fill(
                3,
                Messages.get(sides + "first", diagnosis.first().node()),
                diagnosis.first().value());
        fill(
                4,
                Messages.get(sides + "second", diagnosis.second().node()),
                diagnosis.second().value());
        String cause = fault == Fault.NONE ? "" : Messages.get("lockstep.fault." + Messages.keyOf(fault) + ".hint");
        note.setText(Messages.get("forensics.note", diagnosis.fieldsDiffering(), cause));
    }

    private void fill(int row, String name, String value) {
        names.get(row).setText(name);
        values.get(row).setText(value);
    }
}
