package synclab.ui.internal.studies;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import synclab.runner.advise.AntiCheat;
import synclab.runner.advise.Needs;
import synclab.runner.advise.Quantity;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.SegmentedButtons;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.StatusTone;

/** The adviser's questions. */
final class NeedsForm extends VBox {
    private static final List<Quantity> ORDER = List.of(
            Quantity.PLAYERS,
            Quantity.UNITS,
            Quantity.TARGET_MS,
            Quantity.TICK_MS,
            Quantity.TICK_HZ,
            Quantity.LATENCY_MS,
            Quantity.JITTER_MS,
            Quantity.LOSS_PERCENT,
            Quantity.BANDWIDTH_KBPS,
            Quantity.UPLINK_KBPS,
            Quantity.MAP_CELLS,
            Quantity.VIEW_CELLS,
            Quantity.SPECTATE_MS,
            Quantity.SPECTATOR_JOINS_S);

    private final AdviserModel adviser;
    private final GridPane fields = Widgets.styled(new GridPane(), "fields");
    private final Label problem = Widgets.hint("");
    private final Button ask;
    private final Map<Quantity, TextField> numberFields = new EnumMap<>(Quantity.class);
    /** Whether a field's text is being set to follow another's, and not typed. */
    private boolean following;

    NeedsForm(AdviserModel adviser) {
        this.adviser = adviser;
        ask = Widgets.styled(Widgets.button("advise", adviser::ask), Styles.ACCENT);
        ask.setDefaultButton(true);
        ask.setMaxWidth(Double.MAX_VALUE);
        problem.setId("needs-problem");
        problem.managedProperty().bind(problem.textProperty().isNotEmpty());
        getStyleClass().add("needs");
        getChildren().addAll(Widgets.growing(Pages.scrolling(fields)), problem, ask);
        fill();
    }

    /** Fills the form with these needs, and asks for advice on them. */
    void askAbout(Needs needs) {
        adviser.startFrom(needs);
        fill();
        adviser.ask();
    }

    private void fill() {
        fields.getChildren().clear();
        for (Quantity quantity : ORDER) {
            String key = "need." + quantity.key();
            TextField field = Widgets.explain(new TextField(adviser.text(quantity)), key);
            Label name = Widgets.growing(Widgets.explain(new Label(Messages.get(key)), key));
            GridPane.setHgrow(name, Priority.ALWAYS);
            name.setLabelFor(field);
            field.setId("need-" + quantity.key());
            field.setAccessibleText(name.getText());
            Runnable mark = () -> field.pseudoClassStateChanged(
                    Styles.STATE_DANGER, adviser.mistyped().contains(quantity));
            field.textProperty().addListener((property, old, text) -> {
                if (!following) {
                    adviser.type(quantity, text);
                    followTick(quantity);
                }
                mark.run();
                showProblem();
            });
            mark.run();
            numberFields.put(quantity, field);
            fields.addRow(fields.getRowCount(), name, field);
        }
        SegmentedButtons<AntiCheat> antiCheat = new SegmentedButtons<>(
                "antiCheat",
                List.of(AntiCheat.values()),
                level -> adviser.change(adviser.needs().withAntiCheat(level)));
        antiCheat.show(adviser.needs().antiCheat());
        VBox others = new VBox(
                5,
                box("aimed_shots", adviser.needs().aimedShots(), Needs::withAimedShots),
                box("turn_based", adviser.needs().turnBased(), Needs::withTurnBased),
                box("deterministic", adviser.needs().deterministic(), Needs::withDeterministic),
                box("fixedPoint", adviser.needs().fixedPoint(), Needs::withFixedPoint),
                Widgets.spread(Widgets.explain(new Label(Messages.get("antiCheat")), "antiCheat"), antiCheat));
        fields.add(others, 0, ORDER.size(), 2, 1);
        showProblem();
    }

    /** A tick's length and its rate are one need, so typing either rewrites the other. */
    private void followTick(Quantity typed) {
        if (typed == Quantity.TICK_MS || typed == Quantity.TICK_HZ) {
            Quantity other = typed == Quantity.TICK_MS ? Quantity.TICK_HZ : Quantity.TICK_MS;
            following = true;
            Objects.requireNonNull(numberFields.get(other)).setText(adviser.text(other));
            following = false;
        }
    }

    private CheckBox box(String key, boolean on, BiFunction<Needs, Boolean, Needs> change) {
        CheckBox box = Widgets.explain(new CheckBox(Messages.get("need." + key)), "need." + key);
        box.setId("need-" + key);
        box.setSelected(on);
        box.selectedProperty()
                .addListener((property, old, ticked) -> adviser.change(change.apply(adviser.needs(), ticked)));
        return box;
    }

    private void showProblem() {
        ask.setDisable(!adviser.mistyped().isEmpty());
        StatusTone.BAD.show(
                problem,
                adviser.mistyped().stream()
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
