package synclab.ui.internal.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import synclab.runner.internal.games.Games;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.kit.Picker;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.lens.LensSelection;
import synclab.ui.internal.model.ScenarioModel;

/**
 * The settings that a student changes first, and under them one further group, unfolded on demand. It offers only those
 * that have an effect on an engine on screen.
 */
public final class ControlPanel extends ScrollPane {
    private static final ControlGroup FOLDED = new ControlGroup("none", UnaryOperator.identity(), List.of(), List.of());

    private final ScenarioModel model;
    private final LensSelection selection;
    private final List<ControlGroup> first = new ArrayList<>();
    private final List<ControlGroup> further = new ArrayList<>(List.of(FOLDED));
    private final Picker<ControlGroup> more;
    private final VBox content = Widgets.styled(new VBox(), "controls");
    private final VBox unfolded = Widgets.styled(new VBox(), "further");
    private ControlGroup chosen = FOLDED;

    public ControlPanel(ScenarioModel model, LensSelection selection) {
        this.model = model;
        this.selection = selection;
        ControlGroups.build(model, selection).forEach((id, group) -> (id.isAlwaysShown() ? first : further).add(group));
        Stream.concat(first.stream(), further.stream()).forEach(this::revealEditsOf);

        more = new Picker<>("more", ControlGroup::key, this::nameOf, this::unfold);
        more.setMaxWidth(Double.MAX_VALUE);
        Widgets.explain(more, "more");

        setContent(content);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        getStyleClass().addAll("side", "settings");
        model.current().addListener((property, old, entry) -> refresh());
        selection.shownEngines().addListener((property, old, engines) -> arrange());
        model.onOpen(() -> unfold(selection.featuredSettings().stream()
                .flatMap(setting -> further.stream().filter(group -> group.has(setting)))
                .findFirst()
                .or(() -> further.stream()
                        .filter(group -> group.has(Games.setting()) && !Games.isGrid(model.scenario()))
                        .findFirst())
                .orElse(FOLDED)));
    }

    public void unfoldAs(ControlPanel other) {
        further.stream().filter(group -> group.key().equals(other.chosen.key())).forEach(this::unfold);
    }

    /** After an edit, turns to the player and the lens that show its effect. */
    private void revealEditsOf(ControlGroup group) {
        for (SettingControl<?> control : group.controls()) {
            control.onEdit(() -> {
                model.changeWatchList(group.reveal());
                selection.follow(control.binding.setting());
            });
        }
    }

    private void unfold(ControlGroup group) {
        chosen = group;
        arrange();
    }

    private void arrange() {
        List<Node> rows = new ArrayList<>();
        for (ControlGroup group : first) {
            if (isOffered(group)) {
                rows.add(Widgets.styled(Widgets.heading("group." + group.key()), group.key()));
                rows.addAll(offeredIn(group));
            }
        }
        rows.addAll(List.of(more, unfolded));
        // A control loses the focus when it leaves the scene, so those that stay are left in place.
        content.getChildren().retainAll(rows);
        for (int row = 0; row < rows.size(); row++) {
            if (!content.getChildren().contains(rows.get(row))) {
                content.getChildren().add(row, rows.get(row));
            }
        }
        unfolded.getChildren().setAll(open().header());
        unfolded.getChildren().addAll(offeredIn(open()));
        content.pseudoClassStateChanged(PseudoClass.getPseudoClass("brief"), isUnfolded());
        first.forEach(each -> each.controls().forEach(control -> control.setBrief(isUnfolded())));
        refresh();
    }

    private void refresh() {
        first.forEach(group -> group.controls().forEach(SettingControl::refresh));
        open().controls().forEach(SettingControl::refresh);
        more.show(further.stream().filter(this::isOffered).toList(), open());
        more.setText(isUnfolded() ? Messages.get("more.open", nameOf(open())) : Messages.get("more"));
    }

    /** The chosen group stays folded while its engine is off screen. */
    private ControlGroup open() {
        return isOffered(chosen) ? chosen : FOLDED;
    }

    private boolean isOffered(ControlGroup group) {
        return group.equals(FOLDED) || !offeredIn(group).isEmpty();
    }

    private List<SettingControl<?>> offeredIn(ControlGroup group) {
        return group.controlsFor(selection.shownEngines().get());
    }

    private boolean isUnfolded() {
        return !open().equals(FOLDED);
    }

    private String nameOf(ControlGroup group) {
        return Messages.get("group." + group.key());
    }
}
