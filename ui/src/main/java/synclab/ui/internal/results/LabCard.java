package synclab.ui.internal.results;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.ui.LabRun;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.StatusTone;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.recording.RecordedRuns;

/**
 * Shows the grader's verdict in place of the second engine, until the student asks to compare. That engine may fail in
 * a lab's scenario, and the student would take the failure for their own.
 */
public final class LabCard extends VBox {
    public final LabRun lab;
    public final Scenario graded;

    public LabCard(LabRun lab, Scenario graded, Playback playback, Runnable dismiss) {
        this.lab = lab;
        this.graded = graded;
        String moment = Units.seconds(lab.micros());
        String mistake = lab.mistake();
        Label verdict = Widgets.styled(Widgets.prose(""), "verdict");
        verdict.setId("lab-verdict");
        (mistake == null ? StatusTone.GOOD : StatusTone.BAD)
                .show(verdict, Messages.get(mistake == null ? "lab.right" : "lab.wrong", moment));
        VBox words = new VBox(
                10,
                Widgets.styled(Widgets.prose(lab.name()), "card-title"),
                Widgets.prose(Messages.get("lab.where", Messages.nameOf(graded.get(Settings.ENGINE)))),
                verdict);
        if (mistake != null) {
            Label diagnosis = Widgets.styled(Widgets.prose(mistake), "instruction");
            diagnosis.setId("lab-diagnosis");
            words.getChildren()
                    .addAll(
                            diagnosis,
                            Widgets.prose(Messages.get("lab.look")),
                            Widgets.button("lab.go", () -> playback.pauseAt(lab.micros())));
        }
        words.getChildren().add(Widgets.hint(Messages.get("lab.scope")));
        Button compare = Widgets.button("lab.compare", dismiss);
        getStyleClass().add("lab-card");
        getChildren()
                .addAll(
                        Widgets.growing(Pages.scrolling(words)),
                        compare,
                        Widgets.hint(Messages.get("lab.compare.hint")));
        setMinSize(0, 0);
    }

    /** Whether these are runs of the lab's scenario, with its engine on the left. */
    public boolean appliesTo(RecordedRuns runs) {
        return runs.scenario().get(Settings.NAME).equals(graded.get(Settings.NAME))
                && runs.engines().get(0) == graded.get(Settings.ENGINE);
    }
}
