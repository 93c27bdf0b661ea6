package synclab.ui.internal.kit;

import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import synclab.stage.internal.messages.Messages;

/** Stands in for a job's result: its progress and a way to cancel it, or why it stopped and a way to run it again. */
public final class JobStatus extends VBox {
    public JobStatus(BackgroundJob<?> job, Runnable restart) {
        getStyleClass().add("job");
        if (job.isUnderWay()) {
            ProgressBar bar = new ProgressBar();
            bar.progressProperty().bind(job.shareDone());
            bar.setAccessibleText(Messages.get("busy"));
            getChildren().addAll(new Label(Messages.get("busy")), bar, Widgets.button("job.cancel", job::cancel));
        } else {
            Label problem = Widgets.prose(job.problem().orElse(""));
            problem.setId("job-problem");
            getChildren().addAll(problem, Widgets.button("job.again", restart));
        }
    }
}
