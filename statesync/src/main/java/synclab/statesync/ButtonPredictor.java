package synclab.statesync;

import java.util.List;
import java.util.Optional;
import synclab.core.Correction;
import synclab.core.Host;
import synclab.core.Input;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.internal.inputs.GridInputs;

/**
 * A {@link Predictor} for any game. {@link LocalPrediction} and {@link WorldPrediction} are the real ones, and
 * {@link #of} fits a lab's in their place.
 */
interface ButtonPredictor extends Predictor {
    /** The player gave its next input. Leaving the game is not predicted. */
    default void predict(Host host, int input, World confirmed) {
        if (input != GridInputs.LEAVE) {
            onButtons(host, input, confirmed);
        }
    }

    /** See {@link #onInput}. */
    void onButtons(Host host, int input, World confirmed);

    /** Each player's last input, as the next snapshot has them. The list is empty if the server does not send them. */
    default void othersHold(List<Integer> lastInputs) {}

    /** The picture of the others that is on the screen, and that the next input is aimed at. */
    default void sees(RemoteView.Picture others) {}

    /** The picture of the others, with whatever is predicted put in. */
    default World drawOver(World others, World confirmed, int player) {
        return others.withPlayer(player, own(confirmed));
    }

    @Override
    default void onInput(Host host, Input input, World confirmed) {
        onButtons(host, GridInputs.pack(input), confirmed);
    }

    static ButtonPredictor of(Predictor predictor) {
        return predictor instanceof ButtonPredictor own ? own : new OfGridPredictor(predictor);
    }

    record OfGridPredictor(Predictor predictor) implements ButtonPredictor {
        @Override
        public void onButtons(Host host, int input, World confirmed) {
            predictor.onInput(host, GridInputs.nearest(input), confirmed);
        }

        @Override
        public Optional<Correction> onSnapshot(Host host, Confirmed snapshot) {
            return predictor.onSnapshot(host, snapshot);
        }

        @Override
        public Player own(World confirmed) {
            return predictor.own(confirmed);
        }

        @Override
        public void jumpTo(Position place) {
            predictor.jumpTo(place);
        }
    }
}
