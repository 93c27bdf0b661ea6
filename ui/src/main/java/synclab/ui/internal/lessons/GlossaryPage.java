package synclab.ui.internal.lessons;

import java.util.List;
import java.util.Locale;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.Widgets;

/** The terms in English and Chinese side by side, each with its meaning in the window's language. */
public final class GlossaryPage extends VBox {
    static final List<String> TERMS = List.of(
            "tick",
            "frame",
            "latency",
            "roundTrip",
            "jitter",
            "loss",
            "keyToScreen",
            "response",
            "gameSpeed",
            "viewError",
            "bandwidth",
            "lockstep",
            "peer",
            "inputDelay",
            "stall",
            "determinism",
            "fixedPoint",
            "hash",
            "desync",
            "rollback",
            "relay",
            "stateSync",
            "authority",
            "snapshot",
            "prediction",
            "reconciliation",
            "correction",
            "interpolation",
            "extrapolation",
            "lagCompensation",
            "delta",
            "interest",
            "mapHack",
            "headOfLine",
            "seed",
            "digest");

    private final GridPane table = Widgets.styled(new GridPane(), "glossary");

    public GlossaryPage() {
        TextField search = new TextField();
        search.setId("glossary-search");
        search.setAccessibleText(Messages.get("glossary.search"));
        search.textProperty().addListener((property, old, text) -> list(text));
        focusedProperty().addListener((property, old, focused) -> Platform.runLater(search::requestFocus));
        table.setId("glossary");
        ScrollPane scroller = Pages.scrolling(table);
        scroller.setFocusTraversable(true);
        scroller.setAccessibleText(Messages.get("page.glossary"));
        setSpacing(10);
        getChildren()
                .addAll(
                        Widgets.styled(new HBox(Widgets.heading("glossary.search"), Widgets.growing(search)), "row"),
                        Widgets.growing(scroller));
        list("");
    }

    private void list(String wanted) {
        table.getChildren().clear();
        for (String term : TERMS) {
            String english = Messages.in(Locale.ENGLISH, "term." + term);
            String chinese = Messages.in(Locale.SIMPLIFIED_CHINESE, "term." + term);
            String meaning = Messages.get("term." + term + ".means");
            if (String.join(" ", english, chinese, meaning)
                    .toLowerCase(Locale.ROOT)
                    .contains(wanted.strip().toLowerCase(Locale.ROOT))) {
                table.addRow(table.getRowCount(), name(english), name(chinese), Widgets.prose(meaning));
            }
        }
        if (table.getChildren().isEmpty()) {
            table.addRow(0, Widgets.prose(Messages.get("glossary.none")));
        }
    }

    private static Label name(String text) {
        return Widgets.rigid(Widgets.styled(new Label(text), "name"));
    }
}
