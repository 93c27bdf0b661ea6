package synclab.ui.internal.lens;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import synclab.lockstep.faults.Fault;
import synclab.runner.Diagnosis;
import synclab.runner.TraceEvent;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.ui.internal.chart.TimeChart;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.Styling;
import synclab.ui.internal.recording.Incident;
import synclab.ui.internal.recording.IncidentLog;
import synclab.ui.internal.recording.Recording;

/** The first thing that differed in a desync: its frame, entity and field, and the value on each side. Under it, how far the worlds then parted. */
final class ForensicsView implements Lens.View {
    static final Lens LENS = Lens.of("forensics", Lens.PEER_ENGINES, ForensicsView::new)
            .following(Settings.FAULT, Settings.SELF_TEST, RecoverySettings.RECOVERY)
            .explaining(Incident.Kind.DESYNC, Incident.Kind.DIAGNOSIS)
            .scoring(Metric.FIRST_DESYNC_FRAME, Metric.RESYNCS);

    private static final List<String> ROWS = List.of("frame", "entity", "field", "first", "second");

    private final Lens.Context context;
    private final StackPane root = new StackPane();
    private final GridPane table = Widgets.styled(new GridPane(), "facts");
    private final Label note = Widgets.hint("");
    private final Label healthy = Widgets.styled(Widgets.hint(""), "nothing");
    private final List<Label> names = new ArrayList<>();
    private final List<Label> values = new ArrayList<>();
    private final ChartStack gap;
    private final VBox report;
    private Optional<Incident> found = Optional.empty();

    ForensicsView(Lens.Context context) {
        this.context = context;
        for (String row : ROWS) {
            Label name = Widgets.rigid(Widgets.styled(new Label(), Styles.TEXT_MUTED));
            Label value = Widgets.styled(new Label(), "name");
            value.setId(context.id() + "-" + row);
            names.add(name);
            values.add(value);
        }
        values.subList(3, 5).forEach(value -> value.getStyleClass().add("differs"));
        Button go = Widgets.button("forensics.go", () -> found.ifPresent(this.context.jumpTo()));
        go.setId(context.id() + "-go");
        table.addRow(0, names.get(0), values.get(0), names.get(3), values.get(3));
        table.addRow(1, names.get(1), values.get(1), names.get(4), values.get(4));
        table.add(names.get(2), 0, 2);
        table.add(values.get(2), 1, 2, 3, 1);
        StackPane.setAlignment(go, Pos.BOTTOM_RIGHT);
        VBox findings = Widgets.styled(new VBox(new StackPane(table, go)), "report", "forensics");
        // A projector has no room for both the note and the chart.
        if (!Styling.look().projector()) {
            findings.getChildren().add(note);
        }
        gap = new ChartStack(context, PeerCharts::gap);
        report = new VBox(2, findings, Widgets.growing(gap.node()));
        report.setMinSize(0, 0);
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
        if (found.isPresent()) {
            gap.showRun(run);
        }
        recording
                .diagnosed()
                .ifPresent(event -> show(event.diagnosis(), recording.scenario().get(Settings.FAULT)));
        boolean noticed = recording.incidents().stream().anyMatch(incident -> incident.kind() == Incident.Kind.DESYNC);
        // The usual advice desyncs any engine, so a lab refuses it.
        String advice = recording.labFault().isPresent() ? "forensics.healthy.lab" : "forensics.healthy";
        healthy.setText(Messages.get(
                noticed ? "forensics.oneSided" : advice,
                recording.subject().all(TraceEvent.HashCheck.class).stream()
                        .mapToInt(TraceEvent.HashCheck::frame)
                        .max()
                        .orElse(0)));
    }

    @Override
    public List<TimeChart> charts() {
        return found.isPresent() ? gap.charts() : List.of();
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
