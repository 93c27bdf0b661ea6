package synclab.ui.internal.kit;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import synclab.stage.internal.messages.Messages;

/** Shows one page at a time in place of the engines. A page is built each time that it is opened. */
public final class Pages extends StackPane {
    public enum Page {
        LESSONS,
        PREDICT,
        CODE,
        TRADEOFFS,
        ADVISER,
        GLOSSARY;

        public String key() {
            return "page." + Messages.keyOf(this);
        }
    }

    private final Map<Page, Supplier<Node>> builders = new EnumMap<>(Page.class);
    private final Runnable beforeOpening;
    private final Runnable afterLeaving;
    private @Nullable Page shown;

    public Pages(Runnable beforeOpening, Runnable afterLeaving) {
        this.beforeOpening = beforeOpening;
        this.afterLeaving = afterLeaving;
        setMinSize(0, 0);
        setVisible(false);
    }

    public void add(Page page, Supplier<Node> builder) {
        builders.put(page, builder);
    }

    public void open(Page page) {
        if (shown != null && shown != page) {
            afterLeaving.run();
        }
        beforeOpening.run();
        shown = page;
        Label title = Widgets.styled(new Label(Messages.get(page.key())), "page-title");
        title.setId("page-title");
        Node body = Objects.requireNonNull(builders.get(page)).get();
        getChildren()
                .setAll(Widgets.styled(
                        new VBox(
                                Widgets.spread(title, Widgets.button("page.close", this::close)),
                                Widgets.growing(body)),
                        "page"));
        setVisible(true);
        // Focus the page, so that Tab continues inside it instead of in the top bar.
        body.requestFocus();
    }

    public void close() {
        if (shown != null) {
            shown = null;
            afterLeaving.run();
            getChildren().clear();
            setVisible(false);
            getScene().getRoot().requestFocus();
        }
    }

    public Optional<Page> shown() {
        return Optional.ofNullable(shown);
    }

    /** Wraps content in a pane that scrolls up and down when the content does not fit. */
    public static ScrollPane scrolling(Node content) {
        ScrollPane scroller = new ScrollPane(content);
        scroller.setFitToWidth(true);
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroller.setMinHeight(0);
        scroller.setPrefHeight(0);
        return scroller;
    }
}
