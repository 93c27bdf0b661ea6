package synclab.ui.internal.studies;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.controls.SettingBinding;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.viewing.WatchList;
import synclab.ui.internal.chart.Legend;
import synclab.ui.internal.kit.JobStatus;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.Picker;
import synclab.ui.internal.kit.SegmentedButtons;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.StatusTone;
import synclab.ui.internal.model.ScenarioLibrary;
import synclab.ui.internal.model.ScenarioModel;

/** Charts of what each engine costs, beside the numbers at one value. Choosing a point opens its run. */
public final class TradeOffPage extends VBox {
    private final TradeOffStudy study;
    private final ScenarioLibrary library;
    private final Consumer<ScenarioLibrary.NamedScenario> open;
    private final StackPane body = new StackPane();

    public TradeOffPage(TradeOffStudy study, ScenarioModel model, Consumer<ScenarioLibrary.NamedScenario> open) {
        this.study = study;
        this.library = model.library();
        this.open = open;
        study.study(model.current().get());

        SegmentedButtons<TradeOff.Variable> varied =
                new SegmentedButtons<>("varied", List.of(TradeOff.Variable.values()), chosen -> {
                    study.varied = chosen;
                    study.measure();
                });
        varied.show(study.varied);
        SegmentedButtons<TradeOffStudy.Seeds> seeds =
                new SegmentedButtons<>("seeds", List.of(TradeOffStudy.Seeds.values()), chosen -> {
                    study.seeds = chosen;
                    study.measure();
                });
        seeds.show(study.seeds);
        Label about = Widgets.prose(about());
        about.setId("tradeoffs-about");
        SegmentedButtons<TradeOffStudy.Subject> studied =
                new SegmentedButtons<>("studied", List.of(TradeOffStudy.Subject.values()), chosen -> {
                    study.studied = chosen;
                    about.setText(about());
                    study.measure();
                });
        studied.show(study.studied);

        body.setMinSize(0, 0);
        body.setPrefSize(0, 0);
        setSpacing(8);
        getChildren()
                .addAll(
                        Widgets.styled(new HBox(Widgets.rigid(studied), Widgets.growing(about)), "row"),
                        Widgets.styled(
                                new HBox(
                                        Widgets.heading("varied"),
                                        varied,
                                        Widgets.heading("seeds"),
                                        seeds,
                                        Legend.of(TradeOffChart.keys())),
                                "row"),
                        Widgets.growing(body));
        study.job.onChange(() -> body.getChildren()
                .setAll(study.job
                        .result()
                        .map(this::findings)
                        .orElseGet(() -> new JobStatus(study.job, study::measure))));
    }

    private String about() {
        if (study.studied == TradeOffStudy.Subject.CURRENT) {
            return Messages.get("tradeoffs.about", study.current().label());
        }
        Scenario game = TypicalGame.on(Engine.ROLLBACK);
        return Messages.get(
                "tradeoffs.typical",
                game.players().size(),
                game.get(Settings.LATENCY_MS),
                game.get(Settings.LOSS_PERCENT) / 100.0,
                Clocks.tickOf(game).millisOf(game.get(Settings.INPUT_DELAY)));
    }

    private Node findings(TradeOff tradeOff) {
        ObjectProperty<Integer> value = new SimpleObjectProperty<>(
                tradeOff.values().get(tradeOff.values().size() - 1));
        List<Node> charts = tradeOff.costs().stream()
                .<Node>map(
                        cost -> new TradeOffChart(tradeOff, cost, value, engine -> open(tradeOff, engine, value.get())))
                .toList();
        int half = (charts.size() + 1) / 2;
        GridPane grid = Widgets.styled(new GridPane(), "quarters");
        Widgets.stack(
                grid,
                List.of(
                        Widgets.evenColumns(charts.subList(0, half)),
                        Widgets.evenColumns(charts.subList(half, charts.size()))),
                List.of(50, 50));
        return new HBox(16, Widgets.growing(grid), readout(tradeOff, value));
    }

    /**
     * Lists the numbers at the selected value, with a button for each engine's run. Lines on a chart can overlap, and
     * not everyone has a mouse.
     */
    private Node readout(TradeOff tradeOff, ObjectProperty<Integer> value) {
        Picker<Integer> picker = new Picker<>("point", String::valueOf, tradeOff.varied()::describe, value::set);
        picker.setMaxWidth(Double.MAX_VALUE);
        VBox readout = Widgets.styled(new VBox(Widgets.explain(picker, "point")), "readout");
        List<Runnable> updates = new ArrayList<>(List.of(() -> picker.show(tradeOff.values(), value.get())));
        for (Engine engine : WatchList.ENGINES) {
            Button button = Widgets.button("run.open", () -> open(tradeOff, engine, value.get()));
            button.setId("open-" + engine.key());
            button.setAccessibleText(button.getText() + ": " + Messages.nameOf(engine));
            VBox block = new VBox(
                    2, Widgets.spread(Widgets.styled(Widgets.heading("engine." + engine.key()), engine.key()), button));
            for (Cost cost : tradeOff.costs()) {
                Label number = Widgets.styled(new Label(), "name");
                number.setId("point-" + engine.key() + "-" + Messages.keyOf(cost));
                block.getChildren().add(Widgets.spread(new Label(cost.title()), number));
                updates.add(() -> number.setText(Messages.get(
                        "cost.value",
                        cost.rounded(tradeOff.spread(engine, value.get(), cost).mean()))));
            }
            Label failed = Widgets.hint("");
            failed.managedProperty().bind(failed.textProperty().isNotEmpty());
            updates.add(() -> {
                int failures = tradeOff.point(engine, value.get()).failures();
                StatusTone.BAD.show(
                        failed, failures == 0 ? "" : Messages.get("point.failed", failures, study.seeds.count));
            });
            block.getChildren().add(failed);
            readout.getChildren().add(block);
        }
        if (isOverridden(tradeOff.varied())) {
            String name = Messages.get("varied." + Messages.keyOf(tradeOff.varied()));
            readout.getChildren().add(Widgets.hint(Messages.get("tradeoffs.overridden", name)));
        }
        updates.forEach(Runnable::run);
        value.addListener((property, old, chosen) -> updates.forEach(Runnable::run));
        return Widgets.styled(Pages.scrolling(readout), "readout-pane");
    }

    private boolean isOverridden(TradeOff.Variable varied) {
        return study.studied == TradeOffStudy.Subject.CURRENT
                && varied != TradeOff.Variable.PLAYERS
                && SettingBinding.of(Settings.named(varied.key))
                        .isOverriddenIn(study.current().scenario());
    }

    private void open(TradeOff tradeOff, Engine engine, int value) {
        Supplier<String> game = study.label();
        TradeOff.Variable varied = tradeOff.varied();
        ScenarioLibrary.NamedScenario entry =
                library.findOrAdd(() -> game.get() + ": " + varied.describe(value), tradeOff.scenario(engine, value));
        study.opened(entry);
        open.accept(entry);
    }
}
