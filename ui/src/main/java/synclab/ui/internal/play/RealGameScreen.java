package synclab.ui.internal.play;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import synclab.core.Rules;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.ui.internal.board.GridMark;
import synclab.ui.internal.board.GridPicture;
import synclab.ui.internal.board.GridView;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.StatusTone;
import synclab.ui.internal.words.Messages;

/** A real game as this machine sees it: the world, the scores, how the sync is doing, and the chat. */
final class RealGameScreen extends HBox {
    private static final int MOST_SCORES = 8;

    private final GridView grid = new GridView();
    private final Label who = label("real-who", "headline");
    private final Label status = label("real-status", "name");
    private final Label clock = label("real-clock", "fact");
    private final Label scores = label("real-scores", "fact");
    private final Label agreement = label("real-agreement", "fact");
    private final Label roundTrip = label("real-roundTrip", "fact");
    private final Label ending = label("real-ending", "ending");
    private final TextArea chat = new TextArea();
    private final TextField line = new TextField();
    private List<String> lines = List.of();

    RealGameScreen(Consumer<String> onChat, Button leave) {
        grid.setId("real-grid");
        grid.setFocusTraversable(true);
        grid.setOnMousePressed(event -> grid.requestFocus());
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
        VBox side = Widgets.styled(
                new VBox(
                        who,
                        Widgets.hint(Messages.get("real.keys")),
                        ending,
                        status,
                        clock,
                        scores,
                        agreement,
                        roundTrip,
                        Widgets.heading("real.chat"),
                        Widgets.growing(chat),
                        line,
                        leave),
                "play-side");
        getStyleClass().add("play-screen");
        getChildren().addAll(Widgets.growing(grid), side);
    }

    boolean isTyping() {
        return line.equals(getScene().getFocusOwner());
    }

    void focusChat() {
        line.requestFocus();
    }

    void focusGame() {
        grid.requestFocus();
    }

    void show(RealGameLog.GamePicture picture) {
        Scenario scenario = picture.scenario();
        who.setText(Messages.get("real.who", picture.seat(), Messages.nameOf(scenario.get(Settings.ENGINE))));
        picture.tone().show(status, picture.status());
        long ticksLeft = (long) scenario.get(Settings.TICKS) - picture.inputsGiven();
        clock.setText(Messages.get("real.left", (ticksLeft * scenario.get(Settings.TICK_MS) + 999) / 1000));
        agreement.setText(picture.agreement());
        roundTrip.setText(picture.roundTrip());
        picture.world().ifPresent(world -> {
            List<GridMark> marks = picture.shot() && world.has(picture.seat())
                    ? List.of(new GridMark.Beam(
                            world.position(picture.seat()),
                            Rules.target(world, picture.seat()).isPresent()))
                    : List.of();
            grid.show(new GridPicture(scenario.get(Settings.SIZE), world, picture.seat(), picture.tone(), marks));
            scores.setText(IntStream.rangeClosed(1, world.playerCount())
                    .filter(world::has)
                    .limit(MOST_SCORES)
                    .mapToObj(player -> Messages.get(
                            "real.score",
                            player,
                            world.player(player).score(),
                            world.player(player).hits()))
                    .collect(Collectors.joining("\n")));
        });
        if (!picture.chat().equals(lines)) {
            lines = picture.chat();
            chat.clear();
            chat.appendText(String.join("\n", lines));
        }
    }

    void showEnd(StatusTone tone, String how) {
        tone.show(ending, how);
        ending.setVisible(true);
        line.setDisable(true);
        Stream.of(status, clock).forEach(label -> {
            label.setVisible(false);
            label.setManaged(false);
        });
    }

    private static Label label(String id, String style) {
        Label label = Widgets.styled(new Label(), style);
        label.setId(id);
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        return label;
    }
}
