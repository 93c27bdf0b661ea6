package synclab.web.internal.play;

import java.util.OptionalInt;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.core.game.Buttons;
import synclab.stage.internal.keys.ControlScheme;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.play.Round;
import synclab.stage.internal.play.RoundGame;
import synclab.stage.internal.words.StageWords;
import synclab.web.internal.controls.HeldPointer;
import synclab.web.internal.dom.Html;

/** Fire or jump for a thumb. In a game with aimed shots it is a stick, which shoots the way that it is pushed. */
final class Trigger {
    /** The share of the radius within which a thumb points nowhere. */
    private static final double RESTING = 0.25;

    /** How far the knob follows the thumb, in percent of its own size. */
    private static final double KNOB_TRAVEL = 35;

    private final Round round;
    private final int button;
    private final boolean aims;
    private final HTMLElement element;
    private final HTMLElement knob;
    private final HeldPointer pointer;
    private boolean isDown;
    private OptionalInt degrees = OptionalInt.empty();

    /** {@code button} is {@link Buttons#FIRE} or {@link Buttons#JUMP}. */
    Trigger(StageWords words, Round round, int button) {
        this.round = round;
        this.button = button;
        RoundGame game = round.setup().game();
        aims = game.controls() == ControlScheme.AIMED;
        String name = button == Buttons.FIRE ? "fire" : "jump";
        knob = Html.text(
                "span", "", words.get("play." + name + (game.title() == RoundGame.Title.ARENA ? ".arena" : "")));
        element = Html.with(Html.button("pad-" + name, "", () -> {}), "tabindex", "-1");
        element.setClassName(aims ? "trigger stick" : "trigger");
        Html.add(element, knob);
        pointer = new HeldPointer(element, this::push, this::lift);
        HeldPointer.claimTouches(element);
    }

    HTMLElement element() {
        return element;
    }

    /** The way that the stick is pushed. */
    OptionalInt aim() {
        return degrees;
    }

    void release() {
        pointer.forget();
        round.release(1, button);
        isDown = false;
        degrees = OptionalInt.empty();
        knob.setClassName("");
        knob.getStyle().removeProperty("transform");
    }

    private void push(MouseEvent event) {
        Spot thumb = HeldPointer.offsetIn(element, event);
        double reach = Math.hypot(thumb.x(), thumb.y());
        if (aims && reach >= RESTING) {
            degrees = OptionalInt.of(new Spot(0, 0).degreesTo(thumb));
            double scale = KNOB_TRAVEL / reach;
            knob.getStyle()
                    .setProperty(
                            "transform",
                            "translate(" + Math.round(scale * thumb.x()) + "%, " + Math.round(scale * thumb.y())
                                    + "%)");
        }
        // A stick holds its fire until it points somewhere, since a shot the wrong way would cost a reload.
        if (!isDown && (!aims || degrees.isPresent())) {
            isDown = true;
            knob.setClassName("held");
            round.press(1, button | (aims ? Buttons.aimed(degrees.getAsInt()) : Buttons.NONE));
        }
    }

    /** A tap on a stick's centre shoots the way that the player faces, as a key does. */
    private void lift() {
        if (!isDown) {
            round.press(1, button);
        }
        release();
    }
}
