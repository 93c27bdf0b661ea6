package synclab.ui.internal.studies;

import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import synclab.runner.advise.Advice;
import synclab.runner.advise.Assessment;
import synclab.runner.advise.Needs;
import synclab.runner.internal.advise.AdviceReport;
import synclab.runner.internal.advise.AdviceWord;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.StatusTone;

/** One piece of advice: the answer, each design's figures, the cost that ranked them, and what would change it. */
final class AdviceView extends VBox {
    private final AdviceReport report;

    /**
     * @param open runs a design as it was tuned
     * @param ask asks for advice on other needs
     */
    AdviceView(AdviceReport report, Consumer<Assessment> open, Consumer<Needs> ask) {
        this.report = report;
        getStyleClass().add("advice");
        VBox reasons = Widgets.styled(new VBox(), "reasons");
        reasons.setPrefWidth(0);
        addAlternatives(reasons, ask);
        addRejections(reasons);
        getChildren().addAll(summary(), designs(open), new HBox(24, Widgets.rigid(costs()), Widgets.growing(reasons)));
    }

    private Node summary() {
        boolean meets = report.advice().choice().isPresent();
        Label verdict = Widgets.styled(Widgets.prose(""), "verdict");
        verdict.setId("advice");
        (meets ? StatusTone.GOOD : StatusTone.WARNING).show(verdict, (meets ? "✓ " : "") + report.headline());
        VBox summary = Widgets.styled(new VBox(verdict), "report");
        report.summary().forEach(line -> summary.getChildren().add(Widgets.prose(line)));
        return summary;
    }

    private Node designs(Consumer<Assessment> open) {
        GridPane table = Widgets.styled(new GridPane(), "facts");
        table.addRow(0, Widgets.styled(Widgets.prose(report.measuredHeading()), "heading"));
        report.figureHeadings().forEach(text -> table.addRow(0, Widgets.styled(figure(text), "heading")));
        for (Assessment each : report.advice().ranking()) {
            int row = table.getRowCount();
            boolean meets = each.standing() == Assessment.Standing.MEETS;
            Label name = Widgets.prose("");
            (meets ? StatusTone.GOOD : StatusTone.PLAIN).show(name, (meets ? "✓ " : "✗ ") + report.name(each.design()));
            table.addRow(row, name);
            report.figures(each).forEach(text -> table.addRow(row, figure(text)));
            Hyperlink link = link(Messages.get("run.open"), "advice.open", () -> open.accept(each));
            link.setId("open-" + each.design().key());
            link.setAccessibleText(link.getText() + ": " + report.name(each.design()));
            table.addRow(row, Widgets.rigid(link));
        }
        return table;
    }

    private GridPane costs() {
        GridPane table = Widgets.styled(new GridPane(), "facts");
        table.setId("advice-costs");
        List<List<String>> rows = report.costTable();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                String text = rows.get(row).get(column);
                Label cell = column < 2 ? Widgets.rigid(new Label(text)) : figure(text);
                boolean points = column > 2 && column % 2 == 1;
                if (row == 0 || column == 1) {
                    cell.getStyleClass().add(row == 0 ? "heading" : "hint");
                } else if (points || row == rows.size() - 1) {
                    cell.getStyleClass().add("name");
                }
                // A design's heading stands over its amounts and its points.
                boolean wide = row == 0 && column >= 2;
                if (!text.isEmpty()) {
                    table.add(cell, column, row, wide ? 2 : 1, 1);
                }
            }
        }
        return table;
    }

    private void addAlternatives(VBox reasons, Consumer<Needs> ask) {
        reasons.getChildren().add(Widgets.styled(Widgets.prose(report.say(AdviceWord.ALTERNATIVES)), "heading"));
        for (Advice.Alternative each : report.advice().alternatives()) {
            String text = changeOf(each) + " → " + report.name(each.choice());
            Hyperlink link = link(text, "advice.change", () -> ask.accept(each.needs()));
            link.setId("change-" + each.need());
            link.setWrapText(true);
            link.setMinHeight(USE_PREF_SIZE);
            reasons.getChildren().add(link);
        }
        if (report.advice().alternatives().isEmpty()) {
            reasons.getChildren().add(Widgets.prose(report.say(AdviceWord.NO_ALTERNATIVES)));
        }
    }

    private void addRejections(VBox reasons) {
        if (!report.rejections().isEmpty()) {
            reasons.getChildren()
                    .add(Widgets.styled(Widgets.prose(report.say(AdviceWord.REJECTED)), "heading", "later"));
        }
        report.rejections()
                .forEach((designs, reason) ->
                        reasons.getChildren().add(new VBox(Widgets.prose(designs), Widgets.hint(reason))));
    }

    /** The need as the form names it, and its new value. */
    private static String changeOf(Advice.Alternative alternative) {
        if (alternative.need().equals("anti_cheat")) {
            return Messages.get(
                    "advice.change", Messages.get("antiCheat"), Messages.get("antiCheat." + alternative.value()));
        }
        return Messages.get(
                "advice.change",
                Messages.get("need." + alternative.need()),
                Messages.find("advice.change." + alternative.value()).orElse(alternative.value()));
    }

    private static Hyperlink link(String text, String key, Runnable action) {
        Hyperlink link = Widgets.explain(new Hyperlink(text), key);
        link.setOnAction(event -> action.run());
        return link;
    }

    private static Label figure(String text) {
        Label cell = Widgets.rigid(new Label(text));
        GridPane.setHalignment(cell, HPos.RIGHT);
        return cell;
    }
}
