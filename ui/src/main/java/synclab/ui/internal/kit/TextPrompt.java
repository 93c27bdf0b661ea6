package synclab.ui.internal.kit;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import synclab.stage.internal.messages.Messages;

/** Floats over the window to ask for one line of text. It stays until the answer is accepted, or the user gives up. */
public final class TextPrompt extends StackPane {
    public TextPrompt() {
        getStyleClass().addAll("browser", "prompt");
        setMinSize(0, 0);
        managedProperty().bind(visibleProperty());
        setVisible(false);
    }

    /**
     * Shows a question, with an answer to start from.
     *
     * @param key names the messages: its title, {@code key.about} and {@code key.accept}
     * @param use acts on the answer, or else returns what is wrong with it
     */
    public void ask(String key, String given, Function<String, Optional<String>> use) {
        TextField answer = new TextField(given);
        answer.setId("prompt-answer");
        answer.setAccessibleText(Messages.get(key));
        Label fault = Widgets.styled(Widgets.prose(""), Styles.DANGER);
        fault.setId("prompt-fault");
        fault.setMnemonicParsing(false);
        fault.managedProperty().bind(fault.textProperty().isNotEmpty());
        Runnable accept = () -> use.apply(answer.getText()).ifPresentOrElse(fault::setText, this::close);
        answer.setOnAction(event -> accept.run());
        HBox buttons = new HBox(
                8,
                Widgets.button("prompt.cancel", this::close),
                Widgets.styled(Widgets.button(key + ".accept", accept), Styles.ACCENT));
        buttons.setAlignment(Pos.CENTER_RIGHT);
        VBox card = new VBox(
                Widgets.styled(new Label(Messages.get(key)), "card-title"),
                Widgets.prose(Messages.get(key + ".about")),
                answer,
                fault,
                buttons);
        // The outer box keeps the card as low as its contents.
        VBox centred = new VBox(Widgets.styled(card, "card"));
        centred.setAlignment(Pos.CENTER);
        getChildren().setAll(List.of(centred));
        setVisible(true);
        answer.requestFocus();
        answer.selectAll();
    }

    public void close() {
        setVisible(false);
        getScene().getRoot().requestFocus();
    }
}
