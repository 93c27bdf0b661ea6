package synclab.ui.internal.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import synclab.ui.internal.kit.Picker;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.lens.LensSelection;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.words.Messages;

/** The settings that a student changes first, and under them one further group, unfolded on demand. */
public final class ControlPanel extends ScrollPane {
    private static final ControlGroup FOLDED = new ControlGroup("none", UnaryOperator.identity(), List.of(), List.of());

    private final ScenarioModel model;
    private final LensSelection selection;
    private final List<ControlGroup> first = new ArrayList<>();
    private final List<ControlGroup> further = new ArrayList<>(List.of(FOLDED));
    private final Picker<ControlGroup> more;
    private final VBox content = Widgets.styled(new VBox(), "controls");
    private final VBox unfolded = Widgets.styled(new VBox(), "further");
    private ControlGroup open = FOLDED;

    public ControlPanel(ScenarioModel model, LensSelection selection) {
        this.model = model;
        this.selection = selection;
        ControlGroups.build(model, selection).forEach((id, group) -> (id.isAlwaysShown() ? first : further).add(group));
        Stream.concat(first.stream(), further.stream()).forEach(this::revealEditsOf);

        for (ControlGroup group : first) {
            content.getChildren().add(Widgets.styled(Widgets.heading("group." + group.key()), group.key()));
            content.getChildren().addAll(group.controls());
        }
        more = new Picker<>("more", ControlGroup::key, this::nameOf, this::unfold);
        more.setMaxWidth(Double.MAX_VALUE);
        content.getChildren().addAll(Widgets.explain(more, "more"), unfolded);

        setContent(content);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        getStyleClass().addAll("side", "settings");
        model.current().addListener((property, old, entry) -> refresh());
        model.onOpen(() -> unfold(selection.featuredSettings().stream()
                .flatMap(setting -> further.stream().filter(group -> group.has(setting)))
                .findFirst()
                .orElse(FOLDED)));
    }

    public void unfoldAs(ControlPanel other) {
        further.stream().filter(group -> group.key().equals(other.open.key())).forEach(this::unfold);
    }

    /** After an edit, turns to the engine, the player and the lens that show its effect. */
    private void revealEditsOf(ControlGroup group) {
        for (SettingControl<?> control : group.controls()) {
            control.onEdit(() -> {
                model.changeWatchList(group.reveal());
                selection.follow(control.binding.setting());
            });
        }
    }

    private void unfold(ControlGroup group) {
        open = group;
        unfolded.getChildren().setAll(group.header());
        unfolded.getChildren().addAll(group.controls());
        content.pseudoClassStateChanged(PseudoClass.getPseudoClass("brief"), isUnfolded());
        first.forEach(each -> each.controls().forEach(control -> control.setBrief(isUnfolded())));
        refresh();
    }

    private void refresh() {
        first.forEach(group -> group.controls().forEach(SettingControl::refresh));
        open.controls().forEach(SettingControl::refresh);
        more.show(further, open);
        more.setText(isUnfolded() ? Messages.get("more.open", nameOf(open)) : Messages.get("more"));
    }

    private boolean isUnfolded() {
        return !open.equals(FOLDED);
    }

    private String nameOf(ControlGroup group) {
        return Messages.get("group." + group.key());
    }
}
