package synclab.ui.internal.studies;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import synclab.runner.advise.Advice;
import synclab.runner.internal.advise.AdviceReport;
import synclab.runner.internal.advise.WorkedCase;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.kit.BackgroundJob;
import synclab.ui.internal.kit.JobStatus;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.model.ScenarioLibrary;

/** The adviser's page: the form of needs, beside the examples and the advice. */
public final class AdviserPage extends HBox {
    private final ScenarioLibrary library;
    private final Consumer<ScenarioLibrary.NamedScenario> open;
    private final NeedsForm form;

    public AdviserPage(AdviserModel adviser, ScenarioLibrary library, Consumer<ScenarioLibrary.NamedScenario> open) {
        this.library = library;
        this.open = open;
        this.form = new NeedsForm(adviser);
        HBox examples = Widgets.styled(new HBox(Widgets.heading("case")), "row", "examples");
        for (WorkedCase example : WorkedCase.values()) {
            examples.getChildren()
                    .add(Widgets.button("case." + Messages.keyOf(example), () -> form.askAbout(example.needs())));
        }
        StackPane answer = new StackPane();
        answer.setMinSize(0, 0);
        answer.setPrefSize(0, 0);
        setSpacing(24);
        getChildren().addAll(form, Widgets.growing(new VBox(8, examples, Widgets.growing(answer))));
        BackgroundJob<Advice> job = adviser.job;
        job.onChange(() -> answer.getChildren()
                .setAll(job.result()
                        .map(this::view)
                        .orElseGet(() -> job.isUnderWay() || job.problem().isPresent()
                                ? new JobStatus(job, adviser::ask)
                                : Widgets.styled(Widgets.hint(Messages.get("advice.none")), "nothing"))));
    }

    private Node view(Advice advice) {
        // The English comes from the adviser itself, so only the translations are in the message files.
        AdviceReport report = new AdviceReport(advice, Messages::find);
        return Pages.scrolling(new AdviceView(
                report,
                design -> open.accept(library.findOrAdd(
                        () -> report.name(design.design()), design.scenario().withoutDescription())),
                form::askAbout));
    }
}
