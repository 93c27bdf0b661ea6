package synclab.ui.internal.stage;

import javafx.scene.Node;
import javafx.scene.control.Button;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.words.StageWords;
import synclab.ui.internal.kit.Widgets;

/** Builds controls whose words are the stage module's. */
public final class StageWidgets {
    private StageWidgets() {}

    public static StageWords words() {
        return StageWords.in(Messages.locale());
    }

    public static Button button(String id, String key, Runnable action) {
        Button button = new Button(words().get(key));
        button.setId(id);
        button.setOnAction(event -> action.run());
        return Widgets.rigid(button);
    }

    /** A hidden node gives up its room. */
    public static void setShown(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }
}
