package synclab.web.internal.play;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.core.game.Buttons;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.picture.StagePicture;
import synclab.stage.internal.play.PlayScene;
import synclab.stage.internal.play.Round;
import synclab.web.internal.controls.HeldPointer;
import synclab.web.internal.dom.Html;
import synclab.web.internal.dom.Theme;
import synclab.web.internal.painter.Picture;

/** The picture of a round. In a game with aimed shots, a click or a finger on it fires at that place, and a right click jumps. */
final class BoardView {
    /** A picture that is larger than this both ways, as on a projector, gets larger type. */
    private static final double USUAL_WIDTH = 900;

    private static final double USUAL_HEIGHT = 620;

    private final Picture picture = new Picture("play-picture");
    private final Supplier<Round> round;
    private final Supplier<PlayScene> scene;
    private final HeldPointer pointer;
    private Optional<Spot> target = Optional.empty();
    private int held = Buttons.NONE;
    private int drawnLook;

    BoardView(Supplier<Round> round, Supplier<PlayScene> scene) {
        this.round = round;
        this.scene = scene;
        pointer = new HeldPointer(element(), this::point, this::release);
        Html.on(element(), "contextmenu", event -> {
            if (round.get().isUnderWay() || held != Buttons.NONE) {
                event.preventDefault();
            }
        });
    }

    HTMLElement element() {
        return picture.element();
    }

    void draw() {
        drawnLook = look();
        PlayScene now = scene.get();
        picture.show((width, height) -> {
            double zoom = zoom();
            return new StagePicture(
                    zoom, now.pictureIn(width / zoom, height / zoom).panels());
        });
        picture.describe(round.get().isUnderWay(), now.words().get("play.picture"));
        Html.setFlag(element(), "data-aims", now.takesPointer());
    }

    /** Between rounds nothing moves, so a waiting page costs a battery nothing. */
    void drawIfLookChanged() {
        if (look() != drawnLook) {
            draw();
        }
    }

    /** The angle to a pointer that is held. It also changes when the player moves under a pointer that is still. */
    OptionalInt aim() {
        if (target.isEmpty()) {
            return OptionalInt.empty();
        }
        double zoom = zoom();
        return scene.get()
                .angleTo(
                        new Spot(target.get().x() / zoom, target.get().y() / zoom),
                        element().getClientWidth() / zoom,
                        element().getClientHeight() / zoom);
    }

    void release() {
        pointer.forget();
        round.get().release(1, held);
        held = Buttons.NONE;
        target = Optional.empty();
    }

    /** A mouse's second button comes as a move, so each event is read for all the buttons that are down. */
    private void point(MouseEvent event) {
        target = Optional.of(picture.spotOf(event));
        int wanted = ((event.getButtons() & 1) == 0 ? Buttons.NONE : Buttons.FIRE)
                | ((event.getButtons() & 2) == 0 ? Buttons.NONE : Buttons.JUMP);
        OptionalInt degrees = wanted == held ? OptionalInt.empty() : aim();
        round.get().release(1, held & ~wanted);
        held &= wanted;
        for (int button : List.of(Buttons.FIRE, Buttons.JUMP)) {
            if (degrees.isPresent() && Buttons.holds(wanted & ~held, button)) {
                round.get().press(1, button | Buttons.aimed(degrees.getAsInt()));
                held |= button;
            }
        }
    }

    private double zoom() {
        return Math.max(
                1, Math.min(element().getClientWidth() / USUAL_WIDTH, element().getClientHeight() / USUAL_HEIGHT));
    }

    private int look() {
        return Objects.hash(element().getClientWidth(), element().getClientHeight(), Theme.isDark());
    }
}
