package synclab.lockstep.faults;

import synclab.core.Cheat;
import synclab.core.Rules;
import synclab.core.Schedule;
import synclab.core.Seat;
import synclab.lockstep.Game;
import synclab.lockstep.LockstepSetup;

/** A way of breaking determinism. Every peer runs the same faulty code. */
public enum Fault {
    NONE,
    WALL_CLOCK,
    UNSEEDED_RANDOM,
    EXTRA_DRAW,
    FLOATING_POINT,
    ITERATION_ORDER,
    ARRIVAL_ORDER,
    UNSAVED_STATE;

    /** The game as the machine at this seat runs it, with this fault and the seat's cheat. */
    public Game gameFor(Seat seat, LockstepSetup setup, long seed) {
        MachineQuirks machine = new MachineQuirks(seed, seat.player());
        Schedule<Rules> rules = seat.rules();
        Game game = switch (this) {
            case NONE -> Game.of(rules);
            case WALL_CLOCK -> new WallClockGame(rules, machine, setup.tickMicros());
            case UNSEEDED_RANDOM -> new UnseededGame(rules, machine);
            case EXTRA_DRAW -> new ExtraDrawGame(rules, machine);
            case FLOATING_POINT -> new FloatingPointGame(rules, machine);
            case ITERATION_ORDER -> new IterationOrderGame(rules, machine);
            case ARRIVAL_ORDER -> new ArrivalOrderGame(rules);
            case UNSAVED_STATE -> new UnsavedStateGame(rules);
        };
        return seat.cheat() == Cheat.TELEPORT ? new TeleportingGame(game, seat, setup.inputDelay()) : game;
    }
}
