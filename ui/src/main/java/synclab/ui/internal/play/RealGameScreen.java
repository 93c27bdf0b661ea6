package synclab.ui.internal.play;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import synclab.core.World;
import synclab.runner.TraceEvent;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.keys.ControlScheme;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.play.Debrief;
import synclab.stage.internal.play.PlayScene;
import synclab.stage.internal.play.PlayerScreen;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.words.StageWords;
import synclab.ui.internal.kit.PointerButtons;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.StatusTone;
import synclab.ui.internal.painter.PictureView;

/** A real game as this machine sees it: the Play screen's board, beside how the sync is doing and the chat. */
final class RealGameScreen extends HBox implements PointerButtons.Shooter {
    private static final int MOST_SCORES = 8;

    private final PlayerScreen screen;
    private final StageWords words = StageWords.in(Messages.locale());
    private final PictureView picture = new PictureView();
    private final VBox side = Widgets.styled(new VBox(), "play-side");
    private final Label scores = label("real-scores", "fact");
    private final Label agreement = label("real-agreement", "fact");
    private final Label roundTrip = label("real-roundTrip", "fact");
    private final Label ending = label("real-ending", "ending");
    private final TextArea chat = new TextArea();
    private final TextField line = new TextField();
    private List<String> lines = List.of();

    /** The board glides between ticks, so it is drawn in every frame, and not only when the game has news. */
    private final AnimationTimer animation = new AnimationTimer() {
        @Override
        public void handle(long nanos) {
            draw(PlayScene.State.PLAYING, Math.max(newestMicros, 1000 * keys.nowMillis()), Optional.empty());
            pointer.follow();
        }
    };

    private final HeldKeys keys;
    private final PointerButtons pointer;
    private PlayScene scene;
    private boolean hasBegun;
    private long newestMicros;
    private int inputsGiven;

    RealGameScreen(PlayerScreen screen, HeldKeys keys, Consumer<String> onChat, Button leave) {
        this.screen = screen;
        this.keys = keys;
        this.scene = sceneAt(PlayScene.State.COUNTDOWN, 0, Optional.empty());
        this.pointer = new PointerButtons(picture, this);
        picture.setCursor(scene.takesPointer() ? Cursor.CROSSHAIR : null);
        picture.setId("real-picture");
        picture.setFocusTraversable(true);
        picture.setOnMousePressed(event -> picture.requestFocus());
        Label who = label("real-who", "headline");
        who.setText(Messages.get(
                "real.who", screen.player(), Messages.nameOf(screen.scenario().get(Settings.ENGINE))));
        scores.managedProperty().bind(scores.textProperty().isNotEmpty());
        chat.setId("real-chat");
        chat.setAccessibleText(Messages.get("real.chat"));
        chat.setEditable(false);
        chat.setWrapText(true);
        chat.setFocusTraversable(false);
        chat.setPrefHeight(0);
        line.setId("real-line");
        line.setPromptText(Messages.get("real.chat.prompt"));
        line.setTextFormatter(new TextFormatter<String>(
                change -> change.getControlNewText().length() <= RealGameLog.LONGEST_CHAT ? change : null));
        line.setOnAction(event -> {
            if (!line.getText().isBlank()) {
                onChat.accept(line.getText().strip());
            }
            line.clear();
            focusGame();
        });
        ending.managedProperty().bind(ending.visibleProperty());
        ending.setVisible(false);
        ending.setMaxWidth(Double.MAX_VALUE);
        side.getChildren()
                .addAll(
                        who,
                        Widgets.hint(
                                Messages.get(screen.controls() == ControlScheme.GRID ? "real.keys" : "real.keys.chat")),
                        ending,
                        scores,
                        agreement,
                        roundTrip,
                        Widgets.heading("real.chat"),
                        Widgets.growing(chat),
                        line,
                        leave);
        getStyleClass().add("play-screen");
        getChildren().addAll(Widgets.growing(picture), side);
    }

    boolean isTyping() {
        return line.equals(getScene().getFocusOwner());
    }

    void focusChat() {
        line.requestFocus();
    }

    void focusGame() {
        picture.requestFocus();
    }

    void showCountdown(long millisLeft) {
        draw(PlayScene.State.COUNTDOWN, -1000 * millisLeft, Optional.empty());
    }

    boolean takes(int button) {
        return screen.controls().takes(button);
    }

    @Override
    public OptionalInt angleTo(Point2D point) {
        return scene.angleTo(new Spot(point.getX(), point.getY()), picture.getWidth(), picture.getHeight());
    }

    /** Passes a press on to the game, and notes it for the debrief. */
    @Override
    public void press(int button) {
        OptionalLong millis = keys.press(button);
        if (hasBegun && millis.isPresent()) {
            screen.tally().pressed(button, 1000 * millis.getAsLong());
        }
    }

    @Override
    public void aim(int degrees) {
        keys.aim(degrees);
    }

    @Override
    public void release(int button) {
        keys.release(button);
    }

    void show(RealGameLog.GameFacts facts, List<TraceEvent> events) {
        if (!hasBegun) {
            hasBegun = true;
            animation.start();
        }
        for (TraceEvent event : events) {
            screen.add(event);
            newestMicros = event.micros();
        }
        inputsGiven = facts.inputsGiven();
        (facts.desynced() ? StatusTone.BAD : StatusTone.PLAIN).show(agreement, facts.agreement());
        roundTrip.setText(facts.roundTrip());
        facts.world().map(RealGameScreen::scoresOf).ifPresent(scores::setText);
        if (!facts.chat().equals(lines)) {
            lines = facts.chat();
            chat.clear();
            chat.appendText(String.join("\n", lines));
        }
    }

    void showEnd(StatusTone tone, String how, boolean wasPlayedOut) {
        animation.stop();
        tone.show(ending, how);
        ending.setVisible(true);
        line.setDisable(true);
        draw(PlayScene.State.OVER, newestMicros, Optional.of(screen.result()).filter(unused -> wasPlayedOut));
        if (wasPlayedOut) {
            side.getChildren()
                    .add(side.getChildren().indexOf(ending) + 1, new DebriefView(Debrief.ofFinished(screen, words)));
        }
    }

    private void draw(PlayScene.State state, long micros, Optional<Board> result) {
        scene = sceneAt(state, micros, result);
        picture.show(scene::pictureIn);
    }

    /** The processes share no clock, so the time that is left is counted in the inputs that are left. */
    private PlayScene sceneAt(PlayScene.State state, long micros, Optional<Board> result) {
        Scenario scenario = screen.scenario();
        long inputsLeft = result.isPresent() ? 0 : (long) scenario.get(Settings.TICKS) - inputsGiven;
        long seconds = PlayScene.wholeSeconds(Clocks.tickOf(scenario).microsOf(inputsLeft));
        return new PlayScene(List.of(screen), state, micros, seconds, result, false, false, words);
    }

    /** It is empty if the board's own score says it all: two players, and no hits in the grid game. */
    private static String scoresOf(World world) {
        List<Integer> players = IntStream.rangeClosed(1, world.playerCount())
                .filter(world::has)
                .boxed()
                .toList();
        boolean hasHits = world.game().isEmpty()
                && players.stream().anyMatch(player -> world.player(player).hits() > 0);
        if (players.size() <= 2 && !hasHits) {
            return "";
        }
        return players.stream()
                .limit(MOST_SCORES)
                .map(player -> Messages.get(
                        world.game().isEmpty() ? "real.score" : "real.score.points",
                        player,
                        world.player(player).score(),
                        world.player(player).hits()))
                .collect(Collectors.joining("\n"));
    }

    private static Label label(String id, String style) {
        Label label = Widgets.styled(new Label(), style);
        label.setId(id);
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        return label;
    }
}
