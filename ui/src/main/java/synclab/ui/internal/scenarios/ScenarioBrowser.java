package synclab.ui.internal.scenarios;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.model.ScenarioLibrary;
import synclab.ui.internal.model.ScenarioModel;

/** Floats over the window to choose a scenario: by topic, or by words in its name or description. */
public final class ScenarioBrowser extends StackPane {
    private final ScenarioModel model;
    private final Consumer<ScenarioLibrary.NamedScenario> onChoice;
    private final TextField search = new TextField();
    private final ListView<String> topics = new ListView<>();
    private final ListView<ScenarioLibrary.NamedScenario> list = new ListView<>();
    private List<ScenarioLibrary.NamedScenario> entries = List.of();

    public ScenarioBrowser(ScenarioModel model, Consumer<ScenarioLibrary.NamedScenario> onChoice) {
        this.model = model;
        this.onChoice = onChoice;
        search.setId("search");
        search.setAccessibleText(Messages.get("search"));
        search.textProperty().addListener((property, old, text) -> filter());
        topics.setId("topics");
        topics.setAccessibleText(Messages.get("topics"));
        topics.setCellFactory(view -> new TopicCell());
        topics.getSelectionModel().selectedItemProperty().addListener((property, old, topic) -> {
            if (topic != null) {
                search.clear();
                filter();
            }
        });
        list.setId("scenarios");
        list.setAccessibleText(Messages.get("scenario"));
        list.setPlaceholder(Widgets.hint(Messages.get("search.none")));
        list.setCellFactory(view -> new EntryCell());

        VBox card = Widgets.styled(
                new VBox(
                        Widgets.hint(Messages.get("search")),
                        search,
                        Widgets.growing(new HBox(8, topics, Widgets.growing(list)))),
                "card");
        card.setOnMouseClicked(MouseEvent::consume);
        getChildren().add(card);
        getStyleClass().add("browser");
        setMinSize(0, 0);
        setOnMouseClicked(event -> close());
        addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        managedProperty().bind(visibleProperty());
        setVisible(false);
    }

    public void open() {
        ScenarioLibrary.NamedScenario current = model.current().get();
        entries = model.library().entries();
        topics.getSelectionModel().clearSelection();
        topics.getItems()
                .setAll(entries.stream()
                        .map(ScenarioLibrary.NamedScenario::topic)
                        .distinct()
                        .toList());
        topics.getSelectionModel().select(current.topic());
        list.getItems().stream()
                .filter(entry -> entry.label().equals(current.label()))
                .forEach(list.getSelectionModel()::select);
        setVisible(true);
        search.requestFocus();
    }

    public void close() {
        setVisible(false);
        getScene().getRoot().requestFocus();
    }

    private void choose(ScenarioLibrary.NamedScenario entry) {
        close();
        onChoice.accept(entry);
    }

    /** A search covers every topic, and lists the names that match before the descriptions that do. */
    private void filter() {
        List<String> words =
                List.of(search.getText().toLowerCase(Locale.ROOT).strip().split("\\s+", -1));
        Predicate<String> matches = text -> words.stream().allMatch(text.toLowerCase(Locale.ROOT)::contains);
        if (search.getText().isBlank()) {
            String topic = topics.getSelectionModel().getSelectedItem();
            list.getItems()
                    .setAll(entries.stream()
                            .filter(entry -> topic == null || entry.topic().equals(topic))
                            .toList());
        } else {
            topics.getSelectionModel().clearSelection();
            list.getItems()
                    .setAll(entries.stream()
                            .filter(entry -> matches.test(
                                    String.join(" ", entry.label(), entry.description(), nameOf(entry.topic()))))
                            .sorted(Comparator.comparing(entry -> !matches.test(entry.label())))
                            .toList());
        }
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
    }

    private void onKey(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(this::choose);
        } else if (search.isFocused() && (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN)) {
            int index = list.getSelectionModel().getSelectedIndex() + (event.getCode() == KeyCode.UP ? -1 : 1);
            list.getSelectionModel()
                    .select(Math.max(0, Math.min(index, list.getItems().size() - 1)));
            list.scrollTo(Math.max(0, index - 3));
        } else {
            return;
        }
        event.consume();
    }

    private static String nameOf(String topic) {
        return Messages.find("topic." + topic).orElse(topic);
    }

    private final class TopicCell extends ListCell<String> {
        @Override
        protected void updateItem(@Nullable String topic, boolean empty) {
            super.updateItem(topic, empty);
            long count = entries.stream()
                    .filter(entry -> entry.topic().equals(topic))
                    .count();
            setText(topic == null ? null : Messages.get("counted", nameOf(topic), count));
        }
    }

    private final class EntryCell extends ListCell<ScenarioLibrary.NamedScenario> {
        private final Label name = Widgets.styled(new Label(), "name");
        private final Label about = Widgets.styled(new Label(), "hint");
        private final VBox both = new VBox(1, name, about);

        EntryCell() {
            setPrefWidth(0);
            both.setAlignment(Pos.CENTER_LEFT);
            about.maxWidthProperty().bind(widthProperty().subtract(20));
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(ScenarioBrowser.this::choose));
        }

        @Override
        protected void updateItem(ScenarioLibrary.@Nullable NamedScenario entry, boolean empty) {
            super.updateItem(entry, empty);
            setGraphic(entry == null ? null : both);
            setAccessibleText(entry == null ? null : entry.label());
            if (entry != null) {
                name.setText(entry.label());
                about.setText(entry.description());
            }
        }
    }
}
