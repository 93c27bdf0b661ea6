package synclab.ui.internal.lessons;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import synclab.stage.internal.lessons.BuiltInLessons;
import synclab.stage.internal.lessons.LessonProgress;
import synclab.stage.internal.lessons.LessonWords;
import synclab.ui.internal.kit.JobStatus;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.StatusTone;

/** Stands beside a lesson's run: whether the student was right, why, and a button for each run that shows it. */
final class WhyPanel extends VBox {
    private static final PseudoClass SHOWING = PseudoClass.getPseudoClass("showing");

    private final LessonGuide guide;
    private final LessonProgress progress;
    private final Map<String, Button> runButtons = new HashMap<>();

    WhyPanel(LessonGuide guide) {
        this.guide = guide;
        this.progress = guide.progress;
        Label untried = Widgets.styled(Widgets.prose(""), "untried");
        untried.setId("untried");
        untried.managedProperty().bind(untried.visibleProperty());
        FigureList figures = new FigureList(progress.lesson().presentation().figures());
        VBox words = Widgets.styled(
                new VBox(
                        Widgets.heading("lesson.step.why"),
                        Widgets.styled(Widgets.prose(progress.text().title()), "card-title"),
                        verdict(),
                        explanation(),
                        runs(),
                        figures),
                "controls");
        words.getChildren().add(3, untried);
        getChildren().addAll(Widgets.growing(Pages.scrolling(words)), footer());

        guide.watcher.onChange(() -> {
            untried.setText(LessonWords.untried(progress));
            untried.setVisible(!untried.getText().isEmpty());
            guide.watcher.result().ifPresent(figures::show);
            runButtons.forEach((run, button) -> button.pseudoClassStateChanged(SHOWING, guide.isShowing(run)));
        });
    }

    private Label verdict() {
        Label verdict = Widgets.styled(Widgets.prose(""), "verdict");
        verdict.setId("verdict");
        (progress.wasRight() ? StatusTone.GOOD : StatusTone.WARNING).show(verdict, LessonWords.verdict(progress));
        return verdict;
    }

    /** The explanation quotes the lesson's runs, so a progress bar stands in for it until they are made. */
    private Node explanation() {
        VBox slot = new VBox();
        guide.evidence.onChange(() -> slot.getChildren()
                .setAll(guide.evidence
                        .result()
                        .<Node>map(evidence -> {
                            Label words = Widgets.prose(LessonWords.explanation(progress.text(), evidence));
                            words.setId("why");
                            return words;
                        })
                        .orElseGet(() -> new JobStatus(guide.evidence, guide::measure))));
        return slot;
    }

    private Node runs() {
        FlowPane runs = Widgets.styled(new FlowPane(6, 6, Widgets.heading("lesson.runs")), "runs");
        for (String run : progress.lesson().runs().keySet()) {
            Button button = new Button(LessonWords.nameOfRun(progress.text(), run));
            button.setId("run-" + run);
            button.setMnemonicParsing(false);
            button.setOnAction(event -> guide.showRun(run));
            runButtons.put(run, button);
            runs.getChildren().add(button);
        }
        return runs;
    }

    private Node footer() {
        HBox buttons = new HBox(Widgets.button("lesson.back", () -> guide.show(LessonProgress.Part.TRY)));
        if (progress.lesson().source().isPresent()) {
            buttons.getChildren().add(Widgets.button("lesson.code", () -> guide.showPage(Pages.Page.CODE)));
        }
        Button onward = progress.next()
                .map(next -> Widgets.button("lesson.next", () -> guide.begin(BuiltInLessons.named(next))))
                .orElseGet(() -> Widgets.button("lesson.all", () -> guide.showPage(Pages.Page.LESSONS)));
        onward.setMaxWidth(Double.MAX_VALUE);
        buttons.getChildren().add(Widgets.growing(Widgets.styled(onward, Styles.ACCENT)));
        return Widgets.styled(buttons, "row", "footer");
    }
}
