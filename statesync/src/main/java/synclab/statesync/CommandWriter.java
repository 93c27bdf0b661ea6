package synclab.statesync;

import java.util.Optional;
import synclab.core.Cheat;
import synclab.core.Host;
import synclab.core.Position;
import synclab.core.Seat;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.inputs.GridInputs;
import synclab.core.wire.Command;
import synclab.core.wire.ViewTime;

/**
 * Adds to an input what else the server is told with it. A shot says which moment it was aimed at. A client that has the
 * authority claims a position, and so does the teleport cheat.
 */
record CommandWriter(Seat seat, EngineGame game, Authority authority, Predictor predictor) {
    /** The predictor must have had the input already. */
    Command write(Host host, int number, int input, ViewTime seen, World confirmed) {
        if (input == GridInputs.LEAVE) {
            return new Command(input, Optional.empty(), Optional.empty());
        }
        boolean mayShoot = game.hasAimedShots() && Buttons.holds(input, Buttons.FIRE | Buttons.JUMP);
        return new Command(
                input, claim(host, number, input, confirmed), mayShoot ? Optional.of(seen) : Optional.empty());
    }

    private Optional<Position> claim(Host host, int number, int input, World confirmed) {
        if (!authority.believesPositions() && seat.cheat() != Cheat.TELEPORT) {
            return Optional.empty();
        }
        Position reached = predictor.own(confirmed).position();
        Optional<Position> jump =
                seat.cheat().jump(seat.rules().at(host.nowMicros()), number, GridInputs.nearest(input), reached);
        jump.ifPresent(predictor::jumpTo);
        // A latecomer's start may be occupied, so it claims no position until a snapshot has shown it where it is.
        boolean knowsItsPlace = confirmed.has(seat.player()) || !game.movesLatecomers();
        return authority.believesPositions() && knowsItsPlace ? Optional.of(jump.orElse(reached)) : jump;
    }
}
