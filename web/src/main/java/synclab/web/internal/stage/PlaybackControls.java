package synclab.web.internal.stage;

import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.viewing.Playhead;
import synclab.stage.internal.words.StageWords;
import synclab.web.internal.dom.Html;
import synclab.web.internal.dom.Menu;
import synclab.web.internal.screen.Site;

/** Play, step, scrub and speed, and the keys that do the same. */
final class PlaybackControls {
    private final Playhead playhead;
    private final StageWords words;
    private final HTMLElement play;
    private final HTMLInputElement scrubber = (HTMLInputElement) Html.with(Html.of("input", ""), "type", "range");
    private final HTMLElement clock = Html.with(Html.of("span", "clock"), "id", "clock");
    private final Menu<Integer> speed;
    private final HTMLElement element;
    private long shownMicros = -1;
    private long shownEndMicros;

    PlaybackControls(Site site, Playhead playhead) {
        this.playhead = playhead;
        this.words = site.words();
        play = iconButton("play", playhead::toggle);
        Html.named(Html.with(Html.with(scrubber, "id", "scrubber"), "step", "50"), Messages.get("scrubber"));
        Html.on(scrubber, "input", event -> playhead.pauseAt(1000L * Integer.parseInt(scrubber.getValue())));
        speed = new Menu<Integer>("speed", playhead::setSpeed)
                .add(Playhead.SPEED_PERCENTS, percent -> Messages.get("speed.value", percent / 100.0));
        element = Html.of(
                "div",
                "playback dock",
                iconButton("reset", () -> playhead.seek(0)),
                iconButton("back", () -> playhead.step(-1)),
                play,
                iconButton("forward", () -> playhead.step(1)),
                scrubber,
                clock,
                Html.named(speed.element(), words.get("page.speed")));
        Html.named(Html.with(element, "role", "group"), words.get("page.playback"));
    }

    HTMLElement element() {
        return element;
    }

    void focusPlay() {
        Html.focus(play);
    }

    void refresh() {
        Html.named(play, words.get(playhead.isPlaying() ? "page.pause" : "page.play"));
        Html.setFlag(play, "data-playing", playhead.isPlaying());
        speed.show(playhead.speed());
        // Laying the bar out again in every frame would cost more than the picture does.
        long gap = Math.abs(playhead.nowMicros() - shownMicros) + Math.abs(playhead.endMicros() - shownEndMicros);
        if (gap > (playhead.isPlaying() ? 1000L * playhead.speed() : 0)) {
            shownMicros = playhead.nowMicros();
            shownEndMicros = playhead.endMicros();
            String time = Messages.get("clock", Units.seconds(shownMicros), Units.seconds(shownEndMicros));
            // The slider moves in whole steps, and must be able to pass the end.
            Html.with(scrubber, "max", String.valueOf(shownEndMicros / 1000 + 49));
            scrubber.setValue(String.valueOf(shownMicros / 1000));
            Html.setText(clock, time);
        }
        // While the run plays, a screen reader would say the time over and over.
        Html.with(
                scrubber, "aria-valuetext", playhead.isPlaying() ? words.get("page.playing") : clock.getTextContent());
    }

    boolean press(KeyboardEvent key) {
        switch (key.getKey()) {
            case " " -> playhead.toggle();
            case "," -> playhead.step(-1);
            case "." -> playhead.step(1);
            case "r", "R" -> playhead.seek(0);
            case "s", "S" -> playhead.toggleSlowMotion();
            case "-" -> playhead.changeSpeed(-1);
            case "+", "=" -> playhead.changeSpeed(1);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** The style sheet has the icon. */
    private static HTMLElement iconButton(String key, Runnable action) {
        HTMLElement button = Html.named(Html.button(key, "", action), Messages.get(key));
        button.setClassName("icon");
        return Html.with(button, "title", Messages.get(key));
    }
}
