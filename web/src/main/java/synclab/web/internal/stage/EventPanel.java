package synclab.web.internal.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.core.Hash;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.scene.EventText;
import synclab.stage.internal.viewing.Playhead;
import synclab.stage.internal.viewing.RowStory;
import synclab.stage.internal.words.StageWords;
import synclab.web.internal.dom.Browser;
import synclab.web.internal.dom.Html;

/** Tells a row's latest event and the reason for it, lists those before it, and gives the run's digest. */
final class EventPanel {
    private final StageWords words;
    private final HTMLElement headline = Html.of("p", "headline");
    private final HTMLElement why = Html.of("p", "why");
    private final HTMLElement told = Html.of("div", "told", headline, why);
    private final List<HTMLElement> lines = new ArrayList<>();
    private final HTMLElement digest = Html.of("code", "");
    private final HTMLElement element;
    private List<StageEvent> listed = List.of();
    private @Nullable StageRecording digested;

    EventPanel(String id, StageWords words, Consumer<StageEvent> onChoice) {
        this.words = words;
        Html.with(headline, "id", id + "-headline");
        Html.with(why, "id", id + "-why");
        Html.with(digest, "id", id + "-digest");
        HTMLElement earlier = Html.of("div", "earlier");
        // The buttons stay while their words change, so that one which has the focus keeps it.
        for (int index = 0; index < RowStory.LISTED; index++) {
            int place = index;
            lines.add(Html.button(id + "-event-" + index, "", () -> {
                onChoice.accept(listed.get(place));
                // The chosen event becomes the first of the list, and this line may go.
                Html.focus(lines.get(0));
            }));
            Html.add(earlier, lines.get(index));
        }
        HTMLElement footer = Html.of("p", "digest", Html.text("span", "", words.get("page.digest") + " "), digest);
        HTMLElement unfold =
                Html.with(Html.button(id + "-events", words.get("page.earlier"), () -> {}), "aria-expanded", "false");
        unfold.setClassName("unfold");
        Html.on(
                unfold,
                "click",
                event -> Html.with(
                        unfold,
                        "aria-expanded",
                        String.valueOf(unfold.getAttribute("aria-expanded").equals("false"))));
        element = Html.of(
                "div",
                "events",
                Html.text("h3", "", words.get("events")),
                told,
                unfold,
                earlier,
                Html.with(footer, "title", words.get("page.digest.tip")));
    }

    HTMLElement element() {
        return element;
    }

    /** A run that is over but did not reach its end has no digest. */
    void show(RowStory story, Playhead playhead, boolean isOver) {
        // While the run plays, a screen reader would never stop talking.
        Html.with(told, "aria-live", playhead.isPlaying() ? "off" : "polite");
        if (story.update(playhead, (long) (Browser.millis() * 1e6))) {
            write(story);
        }
        StageRecording recording = story.recording();
        if (!recording.simulation().isOver()) {
            Html.setText(digest, isOver || recording.isCutShort() ? "–" : words.get("page.working"));
        } else if (recording != digested) {
            digested = recording;
            Html.setText(digest, Hash.hex(recording.simulation().result().digest()));
        }
    }

    private void write(RowStory story) {
        EventText text = story.text(words);
        Html.setText(headline, text.headline());
        Html.setText(why, text.why());
        headline.setClassName("headline " + story.tone().map(StageWords::keyOf).orElse(""));
        listed = story.latest();
        for (int index = 0; index < lines.size(); index++) {
            Html.setShown(lines.get(index), index < listed.size());
            Html.setText(lines.get(index), index < listed.size() ? story.lineOf(listed.get(index), words) : "");
        }
    }
}
