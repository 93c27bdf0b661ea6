package synclab.ui;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.BiFunction;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import synclab.runner.advise.AntiCheat;
import synclab.runner.advise.Needs;
import synclab.runner.advise.Quantity;

/** The adviser's questions. */
final class NeedsForm extends VBox {
    private final Consultation consultation;
    private final GridPane fields = Ui.styled(new GridPane(), "fields");
    private final Label problem = Ui.hint("");
    private final Button ask;

    NeedsForm(Consultation consultation) {
        this.consultation = consultation;
        ask = Ui.styled(Ui.button("advise", consultation::ask), Styles.ACCENT);
        ask.setDefaultButton(true);
        ask.setMaxWidth(Double.MAX_VALUE);
        problem.setId("needs-problem");
        problem.managedProperty().bind(problem.textProperty().isNotEmpty());
        HBox cases = Ui.styled(
                new HBox(Ui.heading("case"), workedCase("moba", Needs.MOBA), workedCase("strategy", Needs.STRATEGY)),
                "row");
        getStyleClass().add("needs");
        getChildren().addAll(cases, Ui.growing(Pages.scrolling(fields)), problem, ask);
        fill();
    }

    private Button workedCase(String key, Needs needs) {
        return Ui.button("case." + key, () -> {
            consultation.startFrom(needs);
            fill();
            consultation.ask();
        });
    }

    private void fill() {
        fields.getChildren().clear();
        for (Quantity quantity : Quantity.values()) {
            String key = "need." + quantity.key();
            TextField field = Ui.explain(new TextField(consultation.text(quantity)), key);
            Label name = Ui.growing(Ui.explain(new Label(Messages.get(key)), key));
            GridPane.setHgrow(name, Priority.ALWAYS);
            name.setLabelFor(field);
            field.setId("need-" + quantity.key());
            field.setAccessibleText(name.getText());
            Runnable mark = () -> field.pseudoClassStateChanged(
                    Styles.STATE_DANGER, consultation.mistyped().contains(quantity));
            field.textProperty().addListener((property, old, text) -> {
                consultation.type(quantity, text);
                mark.run();
                showProblem();
            });
            mark.run();
            fields.addRow(fields.getRowCount(), name, field);
        }
        Segments<AntiCheat> antiCheat = new Segments<>(
                "antiCheat",
                List.of(AntiCheat.values()),
                level -> consultation.change(consultation.needs().withAntiCheat(level)));
        antiCheat.show(consultation.needs().antiCheat());
        VBox others = new VBox(
                7,
                box("deterministic", consultation.needs().deterministic(), Needs::withDeterministic),
                box("fixedPoint", consultation.needs().fixedPoint(), Needs::withFixedPoint),
                Ui.spread(Ui.explain(new Label(Messages.get("antiCheat")), "antiCheat"), antiCheat));
        fields.add(others, 0, Quantity.values().length, 2, 1);
        showProblem();
    }

    private CheckBox box(String key, boolean on, BiFunction<Needs, Boolean, Needs> change) {
        CheckBox box = Ui.explain(new CheckBox(Messages.get("need." + key)), "need." + key);
        box.setId("need-" + key);
        box.setSelected(on);
        box.selectedProperty()
                .addListener(
                        (property, old, ticked) -> consultation.change(change.apply(consultation.needs(), ticked)));
        return box;
    }

    private void showProblem() {
        ask.setDisable(!consultation.mistyped().isEmpty());
        Tone.BAD.show(
                problem,
                consultation.mistyped().stream()
                        .findFirst()
                        .map(quantity -> Messages.get(
                                quantity.decimals() > 0 ? "need.problem.decimals" : "need.problem",
                                Messages.get("need." + quantity.key()),
                                quantity.range().min(),
                                quantity.range().max(),
                                quantity.decimals()))
                        .orElse(""));
    }
}
