package synclab.ui.internal.studies;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import synclab.runner.advise.Advice;
import synclab.runner.advise.Adviser;
import synclab.runner.advise.Assessment;
import synclab.runner.advise.Quantity;
import synclab.runner.advise.Reading;
import synclab.runner.advise.Reason;
import synclab.runner.internal.units.Unit;
import synclab.ui.internal.kit.BackgroundJob;
import synclab.ui.internal.kit.JobStatus;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.StatusTone;
import synclab.ui.internal.model.ScenarioLibrary;
import synclab.ui.internal.words.Messages;
import synclab.ui.internal.words.Units;

/**
 * The adviser's page: the form of needs, beside the design to use, each design's numbers and the reasons against the
 * others.
 */
public final class AdviserPage extends HBox {
    private final ScenarioLibrary library;
    private final Consumer<ScenarioLibrary.NamedScenario> open;

    public AdviserPage(AdviserModel adviser, ScenarioLibrary library, Consumer<ScenarioLibrary.NamedScenario> open) {
        this.library = library;
        this.open = open;
        StackPane answer = new StackPane();
        answer.setMinSize(0, 0);
        answer.setPrefSize(0, 0);
        setSpacing(24);
        getChildren().addAll(new NeedsForm(adviser), Widgets.growing(answer));
        BackgroundJob<Advice> job = adviser.job;
        job.onChange(() -> answer.getChildren()
                .setAll(job.result()
                        .map(this::report)
                        .orElseGet(() -> job.isUnderWay() || job.problem().isPresent()
                                ? new JobStatus(job, adviser::ask)
                                : Widgets.styled(Widgets.hint(Messages.get("advice.none")), "nothing"))));
    }

    private Node report(Advice advice) {
        Assessment best = advice.closest();
        boolean meets = advice.choice().isPresent();
        Label verdict = Widgets.styled(Widgets.prose(""), "verdict");
        verdict.setId("advice");
        (meets ? StatusTone.GOOD : StatusTone.WARNING)
                .show(verdict, Messages.get(meets ? "advice.use" : "advice.closest", nameOf(best)));
        VBox summary = Widgets.styled(new VBox(verdict), "report");
        Stream.concat(best.against().stream(), best.costs().stream())
                .forEach(reason -> summary.getChildren().add(Widgets.prose(wordsFor(reason))));

        VBox report = new VBox(
                10,
                summary,
                Widgets.styled(new Label(Messages.get("advice.measured", Adviser.SEEDS)), "heading"),
                table(advice));
        addReasons(report, advice, Assessment.Standing.MISSES);
        addReasons(report, advice, Assessment.Standing.RULED_OUT);
        return Pages.scrolling(Widgets.styled(report, "advice"));
    }

    private GridPane table(Advice advice) {
        List<Reading> columns = new ArrayList<>(List.of(
                Reading.RESPONSE_MS,
                Reading.REMOTE_LAG_MS,
                Reading.STALLS_PER_THOUSAND,
                Reading.PLAYER_KBPS,
                Reading.MAPHACK_PERCENT));
        if (advice.needs().get(Quantity.SPECTATE_MS) > 0) {
            columns.add(Reading.CATCH_UP_MS);
        }
        GridPane table = Widgets.styled(new GridPane(), "facts");
        table.addRow(0, new Label());
        columns.forEach(reading -> table.addRow(
                0, right(Widgets.explain(Widgets.heading("reading." + reading.key()), "reading." + reading.key()))));
        for (Assessment each : advice.assessments()) {
            if (each.standing() == Assessment.Standing.RULED_OUT) {
                continue;
            }
            int row = table.getRowCount();
            boolean meets = each.standing() == Assessment.Standing.MEETS;
            Label name = Widgets.prose("");
            (meets ? StatusTone.GOOD : StatusTone.PLAIN).show(name, (meets ? "✓ " : "✗ ") + nameOf(each));
            table.addRow(row, name);
            columns.forEach(reading ->
                    table.addRow(row, right(Widgets.rigid(new Label(quantity(reading, each.reading(reading)))))));
            Button button = Widgets.button(
                    "run.open",
                    () -> open.accept(library.findOrAdd(
                            () -> nameOf(each), each.scenario().withoutDescription())));
            button.setId("open-" + each.design().key());
            button.setAccessibleText(button.getText() + ": " + nameOf(each));
            table.addRow(row, button);
        }
        return table;
    }

    /** Lists the designs with this standing. Those that are rejected for the same reasons share an entry. */
    private static void addReasons(VBox report, Advice advice, Assessment.Standing standing) {
        Map<List<Reason>, List<String>> designs = new LinkedHashMap<>();
        advice.assessments().stream()
                .filter(each -> each.standing() == standing)
                .forEach(each -> designs.computeIfAbsent(each.against(), unused -> new ArrayList<>())
                        .add(nameOf(each)));
        if (!designs.isEmpty()) {
            report.getChildren().add(Widgets.heading("advice." + Messages.keyOf(standing)));
        }
        designs.forEach((reasons, names) -> {
            VBox block = new VBox(2, Widgets.styled(Widgets.prose(String.join(" · ", names)), "name"));
            reasons.forEach(reason -> block.getChildren().add(Widgets.prose(wordsFor(reason))));
            report.getChildren().add(block);
        });
    }

    private static String quantity(Reading reading, long value) {
        return switch (reading) {
            case STALLS_PER_THOUSAND -> Units.quantity(value / 10.0, Unit.PERCENT);
            case MAPHACK_PERCENT -> Units.quantity((double) value, Unit.PERCENT);
            case PLAYER_KBPS, HOST_KBPS -> Messages.get("reading.kbps", value);
            default -> Units.quantity((double) value, Unit.MILLISECONDS);
        };
    }

    private static Label right(Label cell) {
        GridPane.setHalignment(cell, HPos.RIGHT);
        return cell;
    }

    /** The English names come from the adviser itself, so only the translations are in the message files. */
    private static String nameOf(Assessment assessment) {
        return Messages.find("design." + assessment.design().key())
                .orElse(assessment.design().english());
    }

    private static String wordsFor(Reason reason) {
        String key = "reason." + reason.kind().key();
        return Messages.find(key).isPresent()
                ? Messages.get(key, reason.numbers().toArray())
                : reason.english();
    }
}
