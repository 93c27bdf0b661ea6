package synclab.web.internal.controls;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.core.game.Buttons;
import synclab.core.internal.inputs.Chords;
import synclab.stage.internal.keys.SteeringKey;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.words.StageWords;
import synclab.web.internal.dom.Html;

/** Four buttons that steer for as long as a finger or the mouse is on them. It may slide from one to another. */
public final class DirectionPad {
    /** Is told of each of {@link Buttons} as it goes down or comes up. */
    public interface Listener {
        void change(int button, boolean isDown);
    }

    /** How the buttons lie. */
    public enum Form {
        /** As a keyboard's arrows do. */
        KEYS,
        /** Round a centre, where a thumb can rest. */
        FOUR_WAYS,
        /** The same, and a thumb between two buttons holds both. */
        EIGHT_WAYS
    }

    private record Key(int button, HTMLElement element) {}

    private static final Spot CENTRE = new Spot(0, 0);

    /** The share of a round pad's radius in which a thumb rests. */
    private static final double RESTING = 0.2;

    private final Form form;
    private final Listener listener;
    private final HTMLElement element;
    private final List<Key> keys = new ArrayList<>();
    private final HeldPointer pointer;
    private int held = Buttons.NONE;

    public DirectionPad(StageWords words, Form form, Listener listener) {
        this.form = form;
        this.listener = listener;
        element = Html.with(Html.of("div", form == Form.KEYS ? "pad" : "pad disc"), "role", "group");
        Html.named(element, words.get("page.pad"));
        add(words, "up", "↑", Buttons.UP);
        add(words, "left", "←", Buttons.LEFT);
        add(words, "down", "↓", Buttons.DOWN);
        add(words, "right", "→", Buttons.RIGHT);
        pointer = new HeldPointer(element, event -> hold(directionsUnder(event)), () -> hold(Buttons.NONE));
        HeldPointer.claimTouches(element);
    }

    public static HTMLElement of(StageWords words, Listener listener) {
        return new DirectionPad(words, Form.KEYS, listener).element();
    }

    /** The direction of an arrow key or of W, A, S or D, by its place on the keyboard. Any other key has none. */
    public static int directionOf(KeyboardEvent key) {
        return SteeringKey.buttonOf(key.getCode()) & Chords.DIRECTIONS;
    }

    public HTMLElement element() {
        return element;
    }

    public void release() {
        pointer.forget();
        hold(Buttons.NONE);
    }

    private void add(StageWords words, String id, String sign, int button) {
        HTMLElement key = Html.named(Html.button("pad-" + id, sign, () -> {}), words.get("page.pad." + id));
        keys.add(new Key(button, key));
        Html.add(element, Html.with(key, "tabindex", "-1"));
    }

    private int directionsUnder(MouseEvent event) {
        if (form == Form.KEYS) {
            return keys.stream()
                    .min(Comparator.comparingDouble(
                            key -> HeldPointer.offsetIn(key.element(), event).gapTo(CENTRE)))
                    .orElseThrow()
                    .button();
        }
        Spot thumb = HeldPointer.offsetIn(element, event);
        if (Math.hypot(thumb.x(), thumb.y()) < RESTING) {
            return Buttons.NONE;
        }
        double sector = Math.PI / (form == Form.FOUR_WAYS ? 2 : 4);
        double angle = sector * Math.round(Math.atan2(thumb.y(), thumb.x()) / sector);
        return Buttons.toward((int) Math.round(Math.cos(angle)), (int) Math.round(Math.sin(angle)));
    }

    /** Presses come before releases, so that a slide has no moment in which nothing is held. */
    private void hold(int wanted) {
        int before = held;
        held = wanted;
        for (boolean isDown : List.of(true, false)) {
            for (Key key : keys) {
                if (Buttons.holds(isDown ? wanted & ~before : before & ~wanted, key.button())) {
                    key.element().setClassName(isDown ? "held" : "");
                    listener.change(key.button(), isDown);
                }
            }
        }
    }
}
