package synclab.ui.internal.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.scene.EventText;
import synclab.stage.internal.words.StageWords;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.StatusTone;

/** Tells a row's latest event and the reason for it. Where there is room, it lists the events before that one too. */
final class EventCard extends VBox {
    private static final int EARLIER = 4;

    /** While the run plays, an event stays for this long, so that there is time to read it. */
    private static final long READING_NANOS = 2_500_000_000L;

    private final Label heading = Widgets.styled(new Label(StageWidgets.words().get("events")), "heading");
    private final Label headline = Widgets.styled(new Label(), "headline");
    private final Label why = Widgets.styled(new Label(), "why");
    private final List<Hyperlink> lines = new ArrayList<>();
    private final VBox list = Widgets.styled(new VBox(), "earlier");
    private final Consumer<StageEvent> onChoice;
    private List<StageEvent> shown = List.of();
    private @Nullable StageRecording source;
    private long shownNanos;
    private boolean roomy;

    EventCard(String id, Consumer<StageEvent> onChoice) {
        this.onChoice = onChoice;
        headline.setId(id + "-headline");
        why.setId(id + "-why");
        headline.setWrapText(true);
        why.setWrapText(true);
        for (int index = 0; index <= EARLIER; index++) {
            Hyperlink line = new Hyperlink();
            line.setId(id + "-event-" + index);
            lines.add(line);
        }
        list.getChildren().addAll(lines);
        getStyleClass().add("event-card");
    }

    /** A roomy card stands beside its row, and a brief one under it. */
    void setRoomy(boolean isRoomy) {
        roomy = isRoomy;
        pseudoClassStateChanged(PseudoClass.getPseudoClass("roomy"), roomy);
        VBox told = Widgets.styled(new VBox(headline, why), "told");
        getChildren().setAll(roomy ? List.of(heading, told, list) : List.of(told));
    }

    /** The event that is being explained. */
    Optional<StageEvent> told() {
        return shown.stream().findFirst();
    }

    /**
     * Explains the chosen event, or else a desync, since nothing matters more, or else the latest event.
     *
     * @param playing keeps an event for long enough to be read, and skips those that come meanwhile
     */
    void show(
            StageRecording recording,
            long micros,
            Set<StageEvent.Kind> kinds,
            Optional<StageEvent> chosen,
            boolean playing) {
        boolean stillTrue = recording == source
                && told().filter(event -> event.micros() <= micros).isPresent();
        if (playing && stillTrue && System.nanoTime() - shownNanos < READING_NANOS) {
            return;
        }
        List<StageEvent> latest = recording.events().latest(micros, kinds, EARLIER + 1);
        List<StageEvent> next = new ArrayList<>();
        chosen.or(() -> recording.events().desyncBy(micros).filter(event -> kinds.contains(event.kind())))
                .or(() -> latest.stream().findFirst())
                .ifPresent(next::add);
        next.addAll(latest);
        if (!next.equals(shown) || recording != source) {
            shown = next;
            source = recording;
            shownNanos = System.nanoTime();
            write(recording, latest, kinds);
        }
    }

    private static StatusTone toneOf(StageEvent.Kind kind) {
        return switch (kind) {
            case PREDICTED, RECOVERY -> StatusTone.GOOD;
            case FREEZE, PEEK -> StatusTone.WARNING;
            default -> StatusTone.BAD;
        };
    }

    /** A lesson may leave corrections untold, and the card must not then say that there were none. */
    private static String keyOfNone(StageRecording recording, Set<StageEvent.Kind> kinds) {
        boolean hidesCorrections = !recording.kind().hasPeers() && !kinds.contains(StageEvent.Kind.CORRECTION);
        return hidesCorrections
                ? "events.none"
                : "events.none." + recording.kind().engine.key();
    }

    private void write(StageRecording recording, List<StageEvent> latest, Set<StageEvent.Kind> kinds) {
        StageWords words = StageWidgets.words();
        EventText text = told().map(event -> EventText.of(recording, event, words))
                .orElse(new EventText("", words.get(keyOfNone(recording, kinds))));
        headline.setText(text.headline());
        StageWidgets.setShown(headline, told().isPresent());
        why.setText(text.why());
        told().ifPresent(event -> toneOf(event.kind()).show(headline, text.headline()));
        for (int index = 0; roomy && index < lines.size(); index++) {
            Hyperlink line = lines.get(index);
            line.setVisible(index < latest.size());
            if (index < latest.size()) {
                StageEvent event = latest.get(index);
                line.setText(
                        words.get("events.line", event.micros() / 1e6, EventText.headlineOf(recording, event, words)));
                line.setOnAction(click -> onChoice.accept(event));
            }
        }
    }
}
