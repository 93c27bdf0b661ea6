package synclab.core.internal.inputs;

import synclab.core.Controller;
import synclab.core.Input;
import synclab.core.World;

/** A {@link Controller} for any game: it gives packed buttons. */
public interface ButtonController extends Controller {
    /** See {@link #input}. */
    int buttons(int number, long nowMicros, World drawn);

    /** See {@link #filler}. */
    default int fillerButtons(int number, long nowMicros, World drawn) {
        return buttons(number, nowMicros, drawn);
    }

    @Override
    default Input input(int number, long nowMicros, World drawn) {
        return GridInputs.nearest(buttons(number, nowMicros, drawn));
    }

    @Override
    default Input filler(int number, long nowMicros, World drawn) {
        return GridInputs.nearest(fillerButtons(number, nowMicros, drawn));
    }

    /** The controller itself if it gives buttons, and otherwise one that packs its inputs. */
    static ButtonController of(Controller controller) {
        if (controller instanceof ButtonController packing) {
            return packing;
        }
        return new ButtonController() {
            @Override
            public int buttons(int number, long nowMicros, World drawn) {
                return GridInputs.pack(controller.input(number, nowMicros, drawn));
            }

            @Override
            public int fillerButtons(int number, long nowMicros, World drawn) {
                return GridInputs.pack(controller.filler(number, nowMicros, drawn));
            }
        };
    }
}
