package synclab.ui.internal.window;

import atlantafx.base.theme.Styles;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.SplitMenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.shape.SVGPath;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.Styling;
import synclab.ui.internal.model.Playback;

/** The bottom of the window: play, step, scrub and speed. */
final class PlaybackBar extends HBox {
    private static final String PLAY = "M1 0L12 6L1 12Z";
    private static final String PAUSE = "M1 0h4v12h-4zM8 0h4v12h-4z";
    private static final String RESET = "M0 0h2v12h-2zM8 0v12L2 6zM14 0v12L8 6z";
    private static final String BACK = "M8 0v12L0 6zM10 0h2v12h-2z";
    private static final String FORWARD = "M0 0h2v12h-2zM4 0v12L12 6z";

    private final Playback playback;
    private final Slider scrubber = new Slider();
    private final Label clock = Widgets.styled(new Label(), "clock");
    private boolean following;

    PlaybackBar(Playback playback) {
        this.playback = playback;
        Button play = iconButton("play", PLAY, playback::toggle);
        playback.playing().addListener((property, old, playing) -> play.setGraphic(icon(playing ? PAUSE : PLAY)));

        scrubber.setId("scrubber");
        scrubber.setAccessibleText(Messages.get("scrubber"));
        scrubber.setBlockIncrement(250_000);
        scrubber.getStyleClass().add(Styles.SMALL);
        scrubber.valueProperty().addListener((property, old, micros) -> {
            if (!following) {
                playback.pauseAt(micros.longValue());
            }
        });
        playback.now().addListener((property, old, now) -> follow());
        playback.end().addListener((property, old, end) -> follow());
        clock.setId("clock");

        ComboBox<Integer> speed = new ComboBox<>();
        speed.setId("speed");
        speed.getItems().addAll(Playback.SPEED_PERCENTS);
        speed.setConverter(Widgets.converter(percent -> Messages.get("speed.value", percent / 100.0)));
        speed.valueProperty().bindBidirectional(playback.speedPercent());
        Widgets.explain(speed, "speed");

        getStyleClass().addAll("bar", "bottom");
        getChildren()
                .addAll(
                        iconButton("reset", RESET, () -> playback.seek(0)),
                        iconButton("back", BACK, () -> playback.step(-1)),
                        play,
                        iconButton("forward", FORWARD, () -> playback.step(1)),
                        Widgets.growing(scrubber),
                        clock,
                        speed);
        // In large type the scrubber needs this room.
        if (!Styling.look().projector()) {
            getChildren().add(Widgets.rigid(Widgets.hint(Messages.get("keys"))));
        }
        follow();
    }

    /** A link holds the moment and the speed, so its button is in this bar, as on the page. */
    void offerLinks(LinkCopier copier, LinkOpener opener) {
        SplitMenuButton links =
                new SplitMenuButton(item("link.open", opener::ask), item("link.site", copier::changeSite));
        links.setId("link-copy");
        links.setText(Messages.get("link.copy"));
        links.setPopupSide(Side.TOP);
        links.setOnAction(event -> copier.copy());
        getChildren().add(Widgets.explain(Widgets.rigid(links), "link.copy"));
    }

    private static MenuItem item(String key, Runnable action) {
        MenuItem item = new MenuItem(Messages.get(key) + "…");
        item.setId(key.replace('.', '-'));
        item.setOnAction(event -> action.run());
        return item;
    }

    private void follow() {
        following = true;
        scrubber.setMax((double) Math.max(1, playback.end().get()));
        scrubber.setValue((double) playback.nowMicros());
        following = false;
        clock.setText(Messages.get(
                "clock",
                Units.seconds(playback.nowMicros()),
                Units.seconds(playback.end().get())));
    }

    private static Button iconButton(String key, String shape, Runnable action) {
        Button button = Widgets.button(key, action);
        button.setGraphic(icon(shape));
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        return Widgets.styled(button, "icon");
    }

    private static SVGPath icon(String shape) {
        SVGPath icon = Widgets.styled(new SVGPath(), "glyph");
        icon.setContent(shape);
        return icon;
    }
}
