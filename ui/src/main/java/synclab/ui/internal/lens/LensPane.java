package synclab.ui.internal.lens;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import synclab.runner.scenario.Engine;
import synclab.stage.internal.messages.SpecialCase;
import synclab.ui.internal.chart.TimeChart;
import synclab.ui.internal.kit.Picker;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.recording.Recording;

/** The choice of lens, a line on what to look for, and the lens's view. */
public final class LensPane extends VBox {
    private final Engine engine;
    private final Function<Lens, Lens.Context> contexts;
    private final Picker<Lens> picker;
    private final Label hint = Widgets.styled(new Label(), "hint");
    private final StackPane stage = new StackPane();
    private final Map<Lens, Lens.View> views = new HashMap<>();
    private final ObjectProperty<Lens> lens;
    private Lens.@Nullable View shown;

    /** The views hold their run only weakly, so the one on show is kept alive here. */
    private @Nullable ShownRun run;

    public LensPane(Engine engine, LensSelection selection, Playback playback) {
        this.engine = engine;
        contexts = chosen ->
                new Lens.Context(engine.key() + "-" + chosen.key(), chosen.title(), playback, selection::jumpTo);
        lens = selection.lensOf(engine);
        picker = new Picker<>(engine.key() + "-lens", Lens::key, Lens::title, lens::set);
        stage.setMinSize(0, 0);
        stage.setPrefSize(0, 0);
        getChildren()
                .addAll(
                        Widgets.styled(new HBox(Widgets.explain(Widgets.rigid(picker), "lens"), hint), "lens-bar"),
                        Widgets.growing(stage));
        setMinSize(0, 0);
    }

    public void showRun(ShownRun next) {
        run = next;
        picker.show(Lenses.of(engine), lens.get());
        hint.setText(SpecialCase.words(
                run.recording().scenario(), "lens." + lens.get().key() + ".hint"));
        Lens.View view =
                views.computeIfAbsent(lens.get(), chosen -> chosen.newView().apply(contexts.apply(chosen)));
        if (!view.equals(shown)) {
            shown = view;
            stage.getChildren().setAll(view.node());
        }
        view.showRun(run);
    }

    public List<TimeChart> charts() {
        return shown == null ? List.of() : shown.charts();
    }

    public void showMoment(Recording recording, long micros) {
        if (shown != null) {
            shown.showMoment(recording, micros);
        }
    }
}
