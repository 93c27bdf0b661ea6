package synclab.ui.internal.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.scene.EventText;
import synclab.stage.internal.viewing.RowStory;
import synclab.stage.internal.words.StageWords;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.StatusTone;

/** Tells a row's latest event and the reason for it. Where there is room, it lists the events before that one too. */
final class EventCard extends VBox {
    private final Label heading = Widgets.styled(new Label(StageWidgets.words().get("events")), "heading");
    private final Label headline = Widgets.styled(new Label(), "headline");
    private final Label why = Widgets.styled(new Label(), "why");
    private final List<Hyperlink> lines = new ArrayList<>();
    private final VBox list = Widgets.styled(new VBox(), "earlier");
    private final Consumer<StageEvent> onChoice;
    private boolean roomy;

    EventCard(String id, Consumer<StageEvent> onChoice) {
        this.onChoice = onChoice;
        headline.setId(id + "-headline");
        why.setId(id + "-why");
        headline.setWrapText(true);
        why.setWrapText(true);
        for (int index = 0; index < RowStory.LISTED; index++) {
            Hyperlink line = new Hyperlink();
            line.setId(id + "-event-" + index);
            lines.add(line);
        }
        list.getChildren().addAll(lines);
        getStyleClass().add("event-card");
    }

    /** A roomy card stands beside its row, and a brief one under it. */
    void setRoomy(boolean isRoomy) {
        roomy = isRoomy;
        pseudoClassStateChanged(PseudoClass.getPseudoClass("roomy"), roomy);
        VBox told = Widgets.styled(new VBox(headline, why), "told");
        getChildren().setAll(roomy ? List.of(heading, told, list) : List.of(told));
    }

    void show(RowStory story) {
        StageWords words = StageWidgets.words();
        EventText text = story.text(words);
        headline.setText(text.headline());
        StageWidgets.setShown(headline, story.tone().isPresent());
        why.setText(text.why());
        story.tone().ifPresent(tone -> StatusTone.valueOf(tone.name()).show(headline, text.headline()));
        for (int index = 0; roomy && index < lines.size(); index++) {
            Hyperlink line = lines.get(index);
            line.setVisible(index < story.latest().size());
            if (line.isVisible()) {
                StageEvent event = story.latest().get(index);
                line.setText(story.lineOf(event, words));
                line.setOnAction(click -> onChoice.accept(event));
            }
        }
    }
}
