package synclab.web.internal.controls;

import java.util.List;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.core.game.Buttons;
import synclab.stage.internal.words.StageWords;
import synclab.web.internal.dom.Html;

/** Four buttons that steer for as long as a finger or the mouse is on them, and the keys that do the same. */
public final class DirectionPad {
    /** Is told of each of {@link Buttons} as it goes down or comes up. */
    public interface Listener {
        void change(int button, boolean isDown);
    }

    private DirectionPad() {}

    public static HTMLElement of(StageWords words, Listener listener) {
        HTMLElement pad = Html.named(Html.with(Html.of("div", "pad"), "role", "group"), words.get("page.pad"));
        Html.add(
                pad,
                held("up", "↑", words.get("page.pad.up"), Buttons.UP, listener),
                held("left", "←", words.get("page.pad.left"), Buttons.LEFT, listener),
                held("down", "↓", words.get("page.pad.down"), Buttons.DOWN, listener),
                held("right", "→", words.get("page.pad.right"), Buttons.RIGHT, listener));
        return pad;
    }

    /** The direction of an arrow key or of W, A, S or D, by its place on the keyboard. Any other key has none. */
    public static int directionOf(KeyboardEvent key) {
        return switch (key.getCode()) {
            case "ArrowUp", "KeyW" -> Buttons.UP;
            case "ArrowLeft", "KeyA" -> Buttons.LEFT;
            case "ArrowDown", "KeyS" -> Buttons.DOWN;
            case "ArrowRight", "KeyD" -> Buttons.RIGHT;
            default -> Buttons.NONE;
        };
    }

    private static HTMLElement held(String id, String sign, String name, int button, Listener listener) {
        HTMLElement element = Html.named(Html.button("pad-" + id, sign, () -> {}), name);
        Html.with(element, "tabindex", "-1");
        Html.on(element, "pointerdown", event -> listener.change(button, true));
        for (String end : List.of("pointerup", "pointercancel", "pointerleave")) {
            Html.on(element, end, event -> listener.change(button, false));
        }
        Html.on(element, "contextmenu", Event::preventDefault);
        return element;
    }
}
