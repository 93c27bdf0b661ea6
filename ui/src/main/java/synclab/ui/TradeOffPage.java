package synclab.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Settings;

/** Four charts of what each engine costs, beside the numbers at one value. Choosing a point opens its run. */
final class TradeOffPage extends VBox {
    private final TradeOffStudy study;
    private final Library library;
    private final Consumer<Library.Entry> open;
    private final StackPane body = new StackPane();

    TradeOffPage(TradeOffStudy study, Workbench model, Consumer<Library.Entry> open) {
        this.study = study;
        this.library = model.library();
        this.open = open;
        study.study(model.current().get());

        Segments<TradeOff.Varied> varied = new Segments<>("varied", List.of(TradeOff.Varied.values()), chosen -> {
            study.varied = chosen;
            study.measure();
        });
        varied.show(study.varied);
        Segments<TradeOffStudy.Seeds> seeds = new Segments<>("seeds", List.of(TradeOffStudy.Seeds.values()), chosen -> {
            study.seeds = chosen;
            study.measure();
        });
        seeds.show(study.seeds);
        Label about = Ui.prose(Messages.get("tradeoffs.about", study.subject().label()));
        body.setMinSize(0, 0);
        body.setPrefSize(0, 0);
        setSpacing(8);
        getChildren()
                .addAll(
                        about,
                        Ui.styled(
                                new HBox(
                                        Ui.heading("varied"),
                                        varied,
                                        Ui.heading("seeds"),
                                        seeds,
                                        Legend.of(TradeOffChart.keys())),
                                "row"),
                        Ui.growing(body));
        study.job.onChange(() -> body.getChildren()
                .setAll(study.job
                        .result()
                        .map(this::findings)
                        .orElseGet(() -> new JobStatus(study.job, study::measure))));
    }

    private Node findings(TradeOff found) {
        ObjectProperty<Integer> value =
                new SimpleObjectProperty<>(found.values().get(found.values().size() / 2));
        List<Node> charts = Stream.of(TradeOff.Cost.values())
                .<Node>map(cost -> new TradeOffChart(found, cost, value, engine -> open(found, engine, value.get())))
                .toList();
        GridPane grid = Ui.styled(new GridPane(), "quarters");
        Ui.stack(
                grid,
                List.of(Ui.evenColumns(charts.subList(0, 2)), Ui.evenColumns(charts.subList(2, 4))),
                List.of(50, 50));
        return new HBox(16, Ui.growing(grid), readout(found, value));
    }

    /** Lines may lie on top of each other, and not everyone has a mouse, so each point can be opened from here too. */
    private Node readout(TradeOff found, ObjectProperty<Integer> value) {
        Picker<Integer> picker = new Picker<>("point", String::valueOf, found.varied()::describe, value::set);
        picker.setMaxWidth(Double.MAX_VALUE);
        VBox readout = Ui.styled(new VBox(Ui.explain(picker, "point")), "readout");
        List<Runnable> updates = new ArrayList<>(List.of(() -> picker.show(found.values(), value.get())));
        for (Engine engine : Watch.ENGINES) {
            Button button = Ui.button("run.open", () -> open(found, engine, value.get()));
            button.setId("open-" + engine.key());
            button.setAccessibleText(button.getText() + ": " + Messages.nameOf(engine));
            VBox block = new VBox(2, Ui.spread(Ui.styled(Ui.heading("engine." + engine.key()), engine.key()), button));
            for (TradeOff.Cost cost : TradeOff.Cost.values()) {
                Label number = Ui.styled(new Label(), "name");
                number.setId("point-" + engine.key() + "-" + Messages.keyOf(cost));
                block.getChildren().add(Ui.spread(new Label(cost.title()), number));
                updates.add(() -> number.setText(Messages.get(
                        "cost.value",
                        cost.scaled(found.spread(engine, value.get(), cost).mean()))));
            }
            Label failed = Ui.hint("");
            failed.managedProperty().bind(failed.textProperty().isNotEmpty());
            updates.add(() -> {
                int failures = found.point(engine, value.get()).failures();
                Tone.BAD.show(failed, failures == 0 ? "" : Messages.get("point.failed", failures, study.seeds.count));
            });
            block.getChildren().add(failed);
            readout.getChildren().add(block);
        }
        if (isOverridden(found.varied())) {
            String name = Messages.get("varied." + Messages.keyOf(found.varied()));
            readout.getChildren().add(Ui.hint(Messages.get("tradeoffs.overridden", name)));
        }
        updates.forEach(Runnable::run);
        value.addListener((property, old, chosen) -> updates.forEach(Runnable::run));
        return Ui.styled(Pages.scrolling(readout), "readout-pane");
    }

    private boolean isOverridden(TradeOff.Varied varied) {
        return varied != TradeOff.Varied.PLAYERS
                && Knob.of(Settings.named(varied.key))
                        .isOverriddenIn(study.subject().scenario());
    }

    private void open(TradeOff found, Engine engine, int value) {
        Library.Entry subject = study.subject();
        TradeOff.Varied varied = found.varied();
        Library.Entry entry =
                library.original(() -> subject.label() + ": " + varied.describe(value), found.scenario(engine, value));
        study.opened(entry);
        open.accept(entry);
    }
}
