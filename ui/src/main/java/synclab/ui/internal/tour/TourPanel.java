package synclab.ui.internal.tour;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import synclab.stage.internal.tour.TourFigures;
import synclab.stage.internal.tour.TourStep;
import synclab.stage.internal.words.StageWords;
import synclab.ui.internal.controls.DeclaredControls;
import synclab.ui.internal.controls.SettingControl;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.stage.StageWidgets;

/** One step of the tour: its idea, its goal and its control, and then what the student has just seen. */
final class TourPanel extends VBox {
    private static final PseudoClass MET = PseudoClass.getPseudoClass("met");

    private final StageWords words = StageWidgets.words();
    private final TourStep.Texts texts;
    private final Optional<SettingControl<?>> control;
    private final Label goalHeading = Widgets.styled(new Label(words.get("tour.goal")), "heading");
    private final VBox goal;
    private final Label done = Widgets.styled(Widgets.prose(""), "tour-done");
    private final Label tally = Widgets.prose("");
    private final Button next;
    private final Button ownDot;
    private final ScrollPane scroller;
    private final boolean isLast;

    TourPanel(TourGuide guide, int number, TourStep step, ScenarioModel model) {
        texts = step.textsIn(words);
        List<String> names = guide.tour().names();
        isLast = number == names.size();
        control = step.control()
                .map(setting -> step.range().isPresent()
                        ? DeclaredControls.brief(setting, model, step.range())
                        : DeclaredControls.brief(setting, model));

        HBox dots = Widgets.styled(new HBox(), "tour-dots");
        for (int each = 1; each <= names.size(); each++) {
            dots.getChildren().add(dotOf(guide, each, guide.progress.hasFinishedTourStep(names.get(each - 1))));
        }
        ownDot = (Button) dots.getChildren().get(number - 1);
        ownDot.getStyleClass().add("current");

        Label title = Widgets.styled(Widgets.prose(texts.title()), "tour-title");
        title.setId("tour-title");
        goalHeading.setId("tour-goal");
        goal = Widgets.styled(
                new VBox(goalHeading, Widgets.styled(Widgets.prose(texts.goal()), "tour-task")), "tour-goal");
        control.ifPresent(goal.getChildren()::add);
        tally.setId("tour-tally");
        if (!texts.tally().isEmpty()) {
            goal.getChildren().add(tally);
        }
        done.setId("tour-done");
        scroller = Pages.scrolling(Widgets.styled(
                new VBox(title, Widgets.styled(Widgets.prose(step.introductionIn(words)), "tour-text"), goal, done),
                "tour-body"));

        Button back = StageWidgets.button("tour-back", "tour.back", () -> guide.begin(number - 1));
        back.setDisable(number == 1);
        next = StageWidgets.button(
                "tour-next", "tour.skip", isLast ? guide::goOnToLessons : () -> guide.begin(number + 1));
        next.setMaxWidth(Double.MAX_VALUE);
        if (guide.progress.hasFinishedTourStep(step.name())) {
            offerNext();
        }
        HBox buttons =
                new HBox(StageWidgets.button("tour-leave", "tour.leave", guide::leave), back, Widgets.growing(next));
        getStyleClass().addAll("side", "tour");
        getChildren().addAll(dots, Widgets.growing(scroller), Widgets.styled(buttons, "tour-buttons"));
    }

    /** Shows the control's value, and takes back whatever was said of an earlier run. */
    void refresh() {
        control.ifPresent(SettingControl::refresh);
        goalHeading.setText(words.get("tour.goal"));
        goal.pseudoClassStateChanged(MET, false);
        done.setText("");
    }

    void showTally(TourFigures figures) {
        tally.setText(figures.fill(texts.tally()));
    }

    /** Says that the goal is met, and explains it with the numbers of the run that met it. */
    void showDone(TourFigures figures, boolean paused) {
        goalHeading.setText(words.get(paused ? "tour.met.paused" : "tour.met"));
        goal.pseudoClassStateChanged(MET, true);
        ownDot.pseudoClassStateChanged(MET, true);
        done.setText(figures.fill(texts.done()));
        offerNext();
        // In a low window the explanation is below the fold.
        scroller.layout();
        scroller.setVvalue(scroller.getVmax());
    }

    private void offerNext() {
        next.setText(words.get(isLast ? "tour.lessons" : "tour.next"));
        next.getStyleClass().setAll("button", Styles.SUCCESS);
    }

    private Button dotOf(TourGuide guide, int number, boolean finished) {
        Button dot = new Button(String.valueOf(number));
        dot.setId("tour-step-" + number);
        dot.setAccessibleText(words.get("tour.step", number));
        dot.setFocusTraversable(false);
        dot.pseudoClassStateChanged(MET, finished);
        dot.setOnAction(event -> guide.begin(number));
        return dot;
    }
}
