package synclab.lockstep;

import synclab.core.Seat;
import synclab.core.World;

/** Lets a peer be built with other parts. Each method is given the usual part, and returns the one to use. */
public interface LockstepParts {
    LockstepParts STANDARD = new LockstepParts() {};

    default Game game(Seat seat, Game usual) {
        return usual;
    }

    /** Used by a lockstep peer, which waits for missing inputs. */
    default InputGate gate(int players, InputGate usual) {
        return usual;
    }

    /** Used by a rollback peer, which guesses missing inputs. */
    default History history(Game game, World start, History usual) {
        return usual;
    }
}
