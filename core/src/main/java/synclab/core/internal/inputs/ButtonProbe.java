package synclab.core.internal.inputs;

import java.util.List;
import synclab.core.Input;
import synclab.core.Probe;
import synclab.core.World;

/** A {@link Probe} for any game: it is told of inputs as packed buttons. */
public interface ButtonProbe extends Probe {
    /** See {@link #inputGiven}. */
    void buttonsGiven(int number, int input);

    /** See {@link #confirmed}. */
    default void frameConfirmed(int frame, List<Integer> inputs, World world, long hash) {}

    @Override
    default void inputGiven(int number, Input input) {
        buttonsGiven(number, GridInputs.pack(input));
    }

    @Override
    default void confirmed(int frame, List<Input> inputs, World world, long hash) {
        frameConfirmed(frame, GridInputs.pack(inputs), world, hash);
    }

    /** The probe itself if it takes buttons. Any other is told the nearest of the grid game's inputs. */
    static ButtonProbe of(Probe probe) {
        if (probe instanceof ButtonProbe able) {
            return able;
        }
        return new ButtonProbe() {
            @Override
            public void buttonsGiven(int number, int input) {
                probe.inputGiven(number, GridInputs.nearest(input));
            }

            @Override
            public void frameConfirmed(int frame, List<Integer> inputs, World world, long hash) {
                probe.confirmed(frame, GridInputs.nearest(inputs), world, hash);
            }
        };
    }
}
