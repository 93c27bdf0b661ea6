package synclab.web.internal.play;

import java.util.List;
import java.util.OptionalInt;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.core.game.Buttons;
import synclab.stage.internal.keys.ControlScheme;
import synclab.stage.internal.play.Round;
import synclab.stage.internal.words.StageWords;
import synclab.web.internal.controls.DirectionPad;
import synclab.web.internal.dom.Html;

/** Player 1's controls on a touch screen: a pad for one thumb and, if the game has them, fire and jump for the other. */
final class Thumbs {
    private final DirectionPad pad;
    private final List<Trigger> triggers;

    Thumbs(StageWords words, Round round) {
        ControlScheme controls = round.setup().game().controls();
        pad = new DirectionPad(
                words,
                controls == ControlScheme.GRID ? DirectionPad.Form.FOUR_WAYS : DirectionPad.Form.EIGHT_WAYS,
                (button, isDown) -> {
                    if (isDown) {
                        round.press(1, button);
                    } else {
                        round.release(1, button);
                    }
                });
        // A race for coins has no use for the grid game's fire.
        triggers = controls.takes(Buttons.JUMP)
                ? List.of(new Trigger(words, round, Buttons.JUMP), new Trigger(words, round, Buttons.FIRE))
                : List.of();
    }

    List<HTMLElement> elements() {
        HTMLElement right = Html.of("div", "triggers");
        triggers.forEach(trigger -> Html.add(right, trigger.element()));
        return triggers.isEmpty() ? List.of(pad.element()) : List.of(pad.element(), right);
    }

    OptionalInt aim() {
        return triggers.stream()
                .map(Trigger::aim)
                .filter(OptionalInt::isPresent)
                .findFirst()
                .orElse(OptionalInt.empty());
    }

    void release() {
        pad.release();
        triggers.forEach(Trigger::release);
    }
}
