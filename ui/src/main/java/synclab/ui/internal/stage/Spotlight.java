package synclab.ui.internal.stage;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import synclab.stage.internal.viewing.CloseUp;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.painter.PictureView;

/** Shows the {@link CloseUp} in place of the rows. */
public final class Spotlight extends VBox {
    private final StageModel model;
    private final CloseUp closeUp;
    private final Label title = Widgets.styled(new Label(), "spotlight-title");
    private final HBox buttons = Widgets.styled(new HBox(), "row-header");
    private final PictureView picture = new PictureView();
    private final Label explanation = Widgets.styled(Widgets.prose(""), "spotlight-text");
    private final Button back;
    private final Button forward;
    private final Button again;
    private final Button another;
    private final Button close = StageWidgets.button("spotlight-close", "close", this::close);
    private final Region gap = Widgets.growing(new Region());

    Spotlight(StageModel model, Playback playback) {
        this.model = model;
        this.closeUp = new CloseUp(playback, this::showCloseUp);
        back = StageWidgets.button("repair-back", "repair.back", () -> closeUp.step(-1));
        forward = StageWidgets.button("repair-next", "repair.next", () -> closeUp.step(1));
        again = StageWidgets.button("follow-again", "follow.again", closeUp::replayJourney);
        another =
                StageWidgets.button("follow-another", "follow.another", () -> closeUp.followNext(closeUp.recording()));
        title.setId("spotlight-title");
        explanation.setId("spotlight-text");
        picture.setId("spotlight-picture");
        picture.onLink(link -> closeUp.follow(closeUp.recording(), link));
        forward.getStyleClass().add(Styles.ACCENT);
        getChildren().addAll(buttons, explanation, Widgets.growing(picture));
        setMinSize(0, 0);
        setVisible(false);
    }

    public CloseUp closeUp() {
        return closeUp;
    }

    public void close() {
        closeUp.close();
    }

    void showMoment() {
        closeUp.stopAtEnd();
        if (closeUp.isOpen()) {
            picture.show(closeUp.picture(model.focus().parts(), StageWidgets.words()));
        }
    }

    Optional<Runnable> actionFor(KeyCode key) {
        if (!closeUp.isOpen()) {
            return Optional.empty();
        }
        return Optional.ofNullable(
                switch (key) {
                    case ESCAPE -> closeUp::close;
                    case LEFT, COMMA -> closeUp.isRepair() ? () -> closeUp.step(-1) : null;
                    case RIGHT, PERIOD -> closeUp.isRepair() ? () -> closeUp.step(1) : null;
                    case SPACE -> closeUp.hasJourneyEnded() ? closeUp::replayJourney : null;
                    default -> null;
                });
    }

    private void showCloseUp() {
        if (!closeUp.isOpen()) {
            setVisible(false);
            return;
        }
        getStyleClass().setAll("stage-row", closeUp.recording().kind().engine.key() + "-engine");
        title.setText(closeUp.title(StageWidgets.words()));
        explanation.setText(closeUp.explanation(StageWidgets.words()));
        StageWidgets.setShown(explanation, closeUp.isRepair());
        back.setDisable(!closeUp.canStep(-1));
        forward.setDisable(!closeUp.canStep(1));
        List<Node> header = closeUp.isRepair()
                ? List.of(title, gap, back, forward, close)
                : List.of(title, gap, again, another, close);
        if (!header.equals(buttons.getChildren())) {
            buttons.getChildren().setAll(header);
        }
        if (!isVisible()) {
            setVisible(true);
            requestFocus();
        }
        showMoment();
    }
}
