package synclab.exercises.internal.labs.bug;

import java.util.function.Consumer;
import synclab.core.Seat;
import synclab.lockstep.Game;
import synclab.lockstep.LockstepParts;
import synclab.runner.Parts;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Scenario;

/**
 * One student's fault, and the engine that has it.
 *
 * @param machine the one that rounds differently, if that is the kind
 * @param wrapFrame a frame in which machine 1's counter wraps, if that is the kind
 */
record HiddenFault(FaultKind kind, Trigger trigger, Symptom symptom, int machine, int wrapFrame) implements Parts {
    static final int COUNTER_PERIOD = 32;

    /** A counter misleads for this many frames after it wraps, and each machine's wraps as much later than the last. */
    static final int WRAP_FRAMES = 4;

    @Override
    public LockstepParts lockstep(Scenario scenario) {
        return lockstep(scenario, game -> {});
    }

    /** The same parts, which also hand each machine's game to {@code onGame} as it is made. */
    LockstepParts lockstep(Scenario scenario, Consumer<FaultyGame> onGame) {
        // The window can open any scenario, and the fault is in the grid game alone.
        if (!Games.isGrid(scenario)) {
            return LockstepParts.STANDARD;
        }
        return new LockstepParts() {
            @Override
            public Game game(Seat seat, Game usual) {
                FaultyGame game = new FaultyGame(HiddenFault.this, seat, usual);
                onGame.accept(game);
                return game;
            }
        };
    }

    boolean hasJustWrapped(int onMachine, int frame) {
        return Math.floorMod(frame - wrapFrame - WRAP_FRAMES * (onMachine - 1), COUNTER_PERIOD) < WRAP_FRAMES;
    }
}
