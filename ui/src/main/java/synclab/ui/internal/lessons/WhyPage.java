package synclab.ui.internal.lessons;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import synclab.runner.lesson.Excerpt;
import synclab.runner.lesson.Lesson;
import synclab.runner.lesson.Lessons;
import synclab.ui.internal.kit.JobStatus;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.StatusTone;
import synclab.ui.internal.words.Messages;
import synclab.ui.internal.words.Units;

/** A lesson's answer: whether the student was right, why, the runs that show it, and the code that did it. */
final class WhyPage extends VBox {
    WhyPage(LessonGuide guide) {
        LessonProgress progress = guide.progress;
        Lesson lesson = progress.lesson();
        Lesson.Text text = progress.text();

        Label verdict = Widgets.styled(Widgets.prose(""), "verdict");
        verdict.setId("verdict");
        String answer = text.choices().get(lesson.answer());
        if (progress.wasRight()) {
            StatusTone.GOOD.show(verdict, Messages.get("lesson.verdict.right", answer));
        } else {
            StatusTone.WARNING.show(
                    verdict,
                    Messages.get(
                            "lesson.verdict.wrong",
                            text.choices().get(progress.prediction().orElseThrow()),
                            answer));
        }

        VBox why = new VBox();
        progress.evidence.onChange(() -> why.getChildren()
                .setAll(progress.evidence
                        .result()
                        .<Node>map(evidence -> {
                            Label words = Widgets.prose(evidence.fillWithRoundSizes(
                                    progress.text().why(), Messages.get("unit.bytes.word"), Units::bytes));
                            words.setId("why");
                            return words;
                        })
                        .orElseGet(() -> new JobStatus(progress.evidence, progress::measure))));

        FlowPane runs = Widgets.styled(new FlowPane(8, 6, Widgets.heading("lesson.runs")), "runs");
        for (String run : lesson.runs().keySet()) {
            Button button = new Button(
                    text.runNames().getOrDefault(run, run.equals(Lesson.START) ? Messages.get("lesson.start") : run));
            button.setId("run-" + run);
            button.setMnemonicParsing(false);
            button.setOnAction(event -> guide.tryRun(run));
            runs.getChildren().add(button);
        }

        VBox column = Widgets.styled(
                new VBox(Widgets.styled(Widgets.prose(text.title()), "lesson-title"), verdict, why, runs), "reading");
        lesson.source().ifPresent(excerpt -> column.getChildren().add(source(excerpt)));

        HBox buttons = Widgets.styled(new HBox(Widgets.button("lesson.all", guide::showList)), "row", "onward");
        progress.next().ifPresent(name -> {
            Button next = Widgets.styled(
                    Widgets.button("lesson.next", () -> guide.begin(Lessons.builtIn(name))), Styles.ACCENT);
            next.setDefaultButton(true);
            buttons.getChildren().add(next);
        });
        setSpacing(8);
        getChildren().addAll(Widgets.growing(Pages.scrolling(new StackPane(column))), buttons);
    }

    private static Node source(Excerpt excerpt) {
        Label code = Widgets.styled(
                Widgets.prose(IntStream.range(0, excerpt.lines().size())
                        .mapToObj(index -> String.format(
                                Locale.ROOT,
                                "%3d  %s",
                                excerpt.firstLine() + index,
                                excerpt.lines().get(index)))
                        .collect(Collectors.joining("\n"))),
                "code");
        code.setId("source");
        code.setMaxWidth(Double.MAX_VALUE);
        return new VBox(4, Widgets.styled(new Label(Messages.get("lesson.source", excerpt.file())), "heading"), code);
    }
}
