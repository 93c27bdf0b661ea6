package synclab.ui.internal.play;

import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import synclab.core.game.Buttons;
import synclab.runner.Meeting;
import synclab.runner.TraceEvent;
import synclab.stage.internal.keys.ControlScheme;
import synclab.stage.internal.keys.SteeringKey;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.play.PlayerScreen;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.StatusTone;

/** The inside of a real game's window: a form, the wait for the players, the countdown, the game and its end. */
final class RealGameView extends StackPane implements RealGameSession.SessionListener {
    private final Runnable close;
    private final Button leave = Widgets.button("real-leave", this::leave);
    private @Nullable RealGameForm form;
    private @Nullable RealGameSession session;
    private @Nullable RealGameScreen screen;
    private boolean over;

    RealGameView(Runnable close) {
        this.close = close;
        getStyleClass().add("play");
        addEventFilter(KeyEvent.KEY_PRESSED, this::onPress);
        addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            session()
                    .ifPresent(playing -> playing.keys.release(
                            SteeringKey.buttonOf(event.getCode().name())));
        });
    }

    void ask(RealGameForm questions) {
        form = questions;
        getChildren().setAll(questions);
    }

    void start(RealGameSession.Opener opener, Consumer<Meeting> checkPatience) {
        if (form != null) {
            form.showError("");
            form.setDisable(true);
        }
        session = new RealGameSession(this);
        session.start(opener, checkPatience);
    }

    Optional<RealGameSession> session() {
        return Optional.ofNullable(session);
    }

    @Override
    public void onWaiting(String status, List<InetSocketAddress> invitations, boolean needsGuestsCode) {
        Label headline = Widgets.styled(new Label(status), "headline");
        headline.setId("real-waiting");
        headline.setWrapText(true);
        VBox card = Widgets.styled(new VBox(headline), "play-card");
        if (!invitations.isEmpty()) {
            card.getChildren().add(new Label(Messages.get("real.invite")));
            invitations.forEach(address -> card.getChildren().add(invitation(address)));
        }
        if (!invitations.isEmpty() && needsGuestsCode) {
            card.getChildren().add(Widgets.hint(Messages.get("real.ownCode")));
        }
        if (!invitations.isEmpty() && invitations.get(0).getAddress().isLoopbackAddress()) {
            card.getChildren().add(Widgets.hint(Messages.get("real.loopback")));
        }
        card.getChildren().add(Widgets.button("real-cancel", close));
        getChildren().setAll(card);
    }

    @Override
    public void onCountdown(Meeting.Countdown countdown) {
        if (screen == null) {
            RealGameSession playing = session().orElseThrow();
            playing.keys.useControls(ControlScheme.of(countdown.scenario()));
            screen = new RealGameScreen(
                    new PlayerScreen(countdown.seat(), countdown.scenario()), playing.keys, playing::say, leave);
            getChildren().setAll(screen);
            screen.focusGame();
        }
        screen.showCountdown(countdown.millisLeft());
    }

    @Override
    public void onProgress(RealGameLog.GameFacts facts, List<TraceEvent> events) {
        if (screen != null) {
            screen.show(facts, events);
        }
    }

    @Override
    public void onEnd(StatusTone tone, String how, boolean wasPlayedOut) {
        over = true;
        leave.setText(Messages.get("real-close"));
        if (screen != null) {
            screen.showEnd(tone, how, wasPlayedOut);
        }
    }

    @Override
    public void onFailure(String why) {
        if (screen != null) {
            onEnd(StatusTone.BAD, "⚠ " + why, false);
        } else if (form != null) {
            form.setDisable(false);
            form.showError(why);
            ask(form);
        } else {
            Label error = Widgets.styled(new Label(), "failure");
            error.setWrapText(true);
            StatusTone.BAD.show(error, "⚠ " + why);
            getChildren().setAll(Widgets.styled(new VBox(error, Widgets.button("real-close", close)), "play-card"));
        }
    }

    private void leave() {
        if (over) {
            close.run();
        } else {
            session().ifPresent(RealGameSession::leave);
        }
    }

    private void onPress(KeyEvent event) {
        if (screen == null || session == null || over || event.isShortcutDown()) {
            return;
        }
        int button = SteeringKey.buttonOf(event.getCode().name());
        if (screen.isTyping()) {
            if (event.getCode() == KeyCode.ESCAPE) {
                screen.focusGame();
            }
        } else if (screen.takes(button) && (button != Buttons.JUMP || !leave.isFocused())) {
            screen.press(button);
            event.consume();
        } else if (event.getCode() == KeyCode.ENTER && !leave.isFocused()) {
            screen.focusChat();
            event.consume();
        }
    }

    private static HBox invitation(InetSocketAddress address) {
        TextField command = Widgets.styled(new TextField(GuestCommandLine.to(address)), "command");
        command.setId("real-command");
        command.setEditable(false);
        Button copy = Widgets.button(
                "real-copy",
                () -> Clipboard.getSystemClipboard()
                        .setContent(Map.<DataFormat, Object>of(DataFormat.PLAIN_TEXT, command.getText())));
        return new HBox(6, Widgets.growing(command), copy);
    }
}
