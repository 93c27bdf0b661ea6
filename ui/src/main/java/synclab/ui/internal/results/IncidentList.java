package synclab.ui.internal.results;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.collections.FXCollections;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.ui.internal.kit.Picker;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.lens.LensSelection;
import synclab.ui.internal.recording.Incident;
import synclab.ui.internal.recording.RecordedRuns;

/** Lists the notable events of both engines. Choosing one moves the playhead there and explains it. */
public final class IncidentList extends VBox {
    private static final String ALL = "all";
    private static final String LENSES = "lenses";
    private static final String TOPIC = "topic";
    /** A longer list opens filtered, or stalls would bury the events that the lenses explain. */
    private static final int MOST_UNFILTERED = 40;

    private final LensSelection selection;
    private final Picker<String> picker;
    private final ListView<Incident> list = new ListView<>();
    private final Label whenEmpty = Widgets.hint("");
    private final Label explanation = Widgets.styled(new Label(), "explanation");
    /**
     * The events that pass each filter, for the filters that pass any. A filter passes all events, those that the
     * lenses explain, those of the scenario's own engine, or one kind.
     */
    private final Map<String, List<Incident>> byFilter = new LinkedHashMap<>();

    private String filter = ALL;
    private String topic = "";
    /** Whether the user has chosen a filter or an event. If so, a rerun keeps the filter. */
    private boolean pinned;

    private boolean refilling;

    public IncidentList(LensSelection selection) {
        this.selection = selection;
        picker = new Picker<>("filter", key -> key, this::nameOf, chosen -> {
            filter = chosen;
            pinned = true;
            refill(false);
        });
        list.setId("events");
        list.setFixedCellSize(22);
        list.setPrefHeight(0);
        list.setPlaceholder(whenEmpty);
        list.setAccessibleText(Messages.get("events"));
        list.setCellFactory(view -> new IncidentCell(selection::jumpTo));
        list.getSelectionModel().selectedItemProperty().addListener((property, old, incident) -> {
            explain(incident);
            if (incident != null && !refilling) {
                pinned = true;
                selection.jumpTo(incident);
            }
        });
        explanation.setId("explanation");
        explanation.setWrapText(true);
        // The box keeps its usual height, so that the list does not jump, but grows for a long explanation.
        explanation.setMaxHeight(Double.MAX_VALUE);
        explanation.setMinHeight(USE_PREF_SIZE);
        StackPane explanationBox = new StackPane(Widgets.styled(new Region(), "explanation-room"), explanation);
        explanationBox.setMinHeight(USE_PREF_SIZE);
        explanation.setMaxWidth(Double.MAX_VALUE);
        explain(null);
        setSpacing(6);
        getChildren()
                .addAll(
                        Widgets.spread(Widgets.heading("events"), Widgets.explain(picker, "filter")),
                        Widgets.growing(list),
                        explanationBox);
    }

    public void show(RecordedRuns runs, List<Engine> engines) {
        List<Incident> all = engines.stream()
                .flatMap(engine -> runs.of(engine).incidents().stream())
                .filter(incident -> selection.shows(incident.engine(), incident.kind()))
                .sorted(Comparator.comparingLong(Incident::micros))
                .toList();
        // The usual advice names settings that a lesson may not offer, and that a lab may refuse.
        boolean inLab =
                runs.all().stream().anyMatch(recording -> recording.labFault().isPresent());
        String advice = inLab ? "events.none.lab" : "events.none";
        whenEmpty.setText(Messages.get(selection.isLimited() ? "events.none.lesson" : advice));
        byFilter.clear();
        byFilter.put(ALL, all);
        Predicate<Incident> explained =
                incident -> incident.kind().isLetDown() || selection.explains(incident.engine(), incident.kind());
        if (all.stream().anyMatch(explained)) {
            offer(LENSES, all, explained.or(incident -> incident.kind().isGrave()));
        }
        offerTopic(runs.scenario().get(Settings.ENGINE));
        for (Incident.Kind kind : Incident.Kind.values()) {
            offer(Messages.keyOf(kind), all, incident -> incident.kind() == kind);
        }
        if (!pinned) {
            filter = all.size() <= MOST_UNFILTERED ? ALL : byFilter.containsKey(TOPIC) ? TOPIC : LENSES;
        }
        filter = byFilter.containsKey(filter) ? filter : ALL;
        refill(runs.live());
    }

    public void forgetFilter() {
        pinned = false;
    }

    /** Offers a filter for the scenario's own engine, if the other engine's stalls would bury its events. */
    private void offerTopic(Engine own) {
        List<Incident> explained = byFilter.getOrDefault(LENSES, List.of());
        long stallsBeside = explained.stream()
                .filter(incident -> incident.engine() != own && incident.kind() == Incident.Kind.STALL)
                .count();
        boolean special = explained.stream()
                .anyMatch(
                        incident -> incident.engine() == own && !incident.kind().isEveryday());
        if (special && stallsBeside > MOST_UNFILTERED / 2) {
            topic = Messages.nameOf(own);
            offer(
                    TOPIC,
                    explained,
                    incident -> incident.engine() == own || incident.kind().isGrave());
        }
    }

    private void offer(String key, List<Incident> all, Predicate<Incident> test) {
        List<Incident> passing = all.stream().filter(test).toList();
        if (!passing.isEmpty()) {
            byFilter.put(key, passing);
        }
    }

    private void refill(boolean toTheEnd) {
        picker.show(List.copyOf(byFilter.keySet()), filter);
        List<Incident> shown = byFilter.getOrDefault(filter, List.of());
        if (!shown.equals(list.getItems())) {
            // Choosing an event may change the lens, which refills the list. Keep the event selected through that.
            Incident selected = list.getSelectionModel().getSelectedItem();
            int chosen = selected == null ? -1 : shown.indexOf(selected);
            refilling = true;
            list.getSelectionModel().clearSelection();
            list.setItems(FXCollections.observableList(shown));
            list.getSelectionModel().select(chosen);
            refilling = false;
            list.scrollTo(toTheEnd ? shown.size() : Math.max(0, chosen - 2));
        }
    }

    private String nameOf(String key) {
        String name = Messages.find("filter." + key).isPresent()
                ? Messages.get("filter." + key, topic)
                : Messages.get("event." + key);
        return Messages.get(
                "counted", name, byFilter.getOrDefault(key, List.of()).size());
    }

    private void explain(@Nullable Incident incident) {
        explanation.setText(incident == null ? Messages.get("events.hint") : incident.explanation());
    }

    private static final class IncidentCell extends ListCell<Incident> {
        private final Label time = Widgets.styled(new Label(), "when");
        private final Label engine = new Label();
        private final Label mark = new Label();
        private final Tooltip tip = Widgets.tooltip("");
        private final HBox lead = Widgets.styled(new HBox(time, engine, mark), "lead");

        IncidentCell(Consumer<Incident> onChoice) {
            setPrefWidth(0);
            // A click on the selected event changes no selection, but should still jump back to it.
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(onChoice));
        }

        @Override
        protected void updateItem(@Nullable Incident incident, boolean empty) {
            super.updateItem(incident, empty);
            setGraphic(incident == null ? null : lead);
            setText(incident == null ? null : incident.summary());
            Optional<String> help = Optional.ofNullable(incident)
                    .flatMap(shown -> Messages.find(shown.kind().key() + ".summary.tip"));
            help.ifPresent(tip::setText);
            setTooltip(help.isPresent() ? tip : null);
            if (incident != null) {
                time.setText(Messages.get("unit.s", Units.seconds(incident.micros())));
                engine.setText(Messages.get("engine." + incident.engine().key() + ".initial"));
                engine.getStyleClass()
                        .setAll("label", "initial", incident.engine().key() + "-engine");
                mark.setText(incident.kind().mark);
                mark.getStyleClass().setAll("label", "mark", "kind-" + Messages.keyOf(incident.kind()));
            }
        }
    }
}
