package synclab.ui.internal.kit;

import java.util.OptionalInt;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import synclab.core.game.Buttons;

/** Plays with the mouse over a board: the left button is fire and the right is jump, and both aim at the pointer. */
public final class PointerButtons {
    /** The player that the mouse plays. */
    public interface Shooter {
        /** The angle from the player to this point of the board's node. It is empty while nobody can aim. */
        OptionalInt angleTo(Point2D point);

        /** {@code button} is one of {@link Buttons}, with its aim. */
        void press(int button);

        void aim(int degrees);

        void release(int button);
    }

    private final Shooter shooter;

    /** Where the pointer is, while a button is down. */
    private @Nullable Point2D pointer;

    public PointerButtons(Node board, Shooter shooter) {
        this.shooter = shooter;
        board.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            Point2D pressed = new Point2D(event.getX(), event.getY());
            pointer = pressed;
            shooter.angleTo(pressed).ifPresent(degrees -> shooter.press(buttonOf(event) | Buttons.aimed(degrees)));
        });
        board.addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> pointer = new Point2D(event.getX(), event.getY()));
        board.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> {
            shooter.release(buttonOf(event));
            if (!event.isPrimaryButtonDown() && !event.isSecondaryButtonDown()) {
                pointer = null;
            }
        });
    }

    /** Call it for every frame, since the angle also changes when the player moves under a pointer that is still. */
    public void follow() {
        if (pointer != null) {
            shooter.angleTo(pointer).ifPresent(shooter::aim);
        }
    }

    private static int buttonOf(MouseEvent event) {
        return switch (event.getButton()) {
            case PRIMARY -> Buttons.FIRE;
            case SECONDARY -> Buttons.JUMP;
            default -> Buttons.NONE;
        };
    }
}
