package synclab.core.wire;

import java.util.Optional;
import synclab.core.Input;
import synclab.core.Position;
import synclab.core.internal.inputs.GridInputs;

/**
 * An input on its way to a server.
 *
 * @param buttons the input, packed as {@link synclab.core.game.Buttons} describes
 * @param claim where the client says the input took it, which only a trusting server believes
 * @param aim for a shot, the moment that the shooter was looking at
 */
public record Command(int buttons, Optional<Position> claim, Optional<ViewTime> aim) {
    public Command(Input input, Optional<Position> claim, Optional<ViewTime> aim) {
        this(GridInputs.pack(input), claim, aim);
    }

    /** The input as one of the grid game's. */
    public Input input() {
        return GridInputs.nearest(buttons);
    }

    public static Command of(Input input) {
        return new Command(input, Optional.empty(), Optional.empty());
    }
}
