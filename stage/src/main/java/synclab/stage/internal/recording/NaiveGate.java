package synclab.stage.internal.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import synclab.core.Input;
import synclab.core.NumberedQueue;
import synclab.lockstep.InputGate;
import synclab.lockstep.LockstepParts;
import synclab.runner.Parts;
import synclab.runner.scenario.Scenario;

/**
 * The obvious way to join two machines, and a wrong one: each frame uses whichever inputs have arrived, and nobody
 * waits. A player's own input is there at once and the other's is late, so each machine runs them in different frames.
 */
final class NaiveGate implements InputGate {
    /** Turns lockstep peers into naive ones. */
    static final Parts PARTS = new Parts() {
        @Override
        public LockstepParts lockstep(Scenario scenario) {
            return new LockstepParts() {
                @Override
                public InputGate gate(int players, InputGate usual) {
                    return new NaiveGate(players);
                }
            };
        }
    };

    /** Inputs are taken as fast as they are given, so only a burst of late ones ever waits here. */
    private static final int CAPACITY = 1024;

    private final List<NumberedQueue<Input>> arrived = new ArrayList<>();

    private NaiveGate(int players) {
        for (int player = 1; player <= players; player++) {
            arrived.add(new NumberedQueue<>(CAPACITY));
        }
    }

    @Override
    public void offer(int player, int firstFrame, List<Input> offered) {
        arrived.get(player - 1).offer(firstFrame, offered);
    }

    @Override
    public int heldThrough(int player) {
        return arrived.get(player - 1).last();
    }

    @Override
    public Optional<List<Input>> takeNextFrame() {
        List<Input> row = new ArrayList<>();
        for (NumberedQueue<Input> inputs : arrived) {
            row.add(inputs.isEmpty() ? Input.STAY : inputs.take());
        }
        return Optional.of(row);
    }

    @Override
    public List<Integer> missing() {
        return List.of();
    }
}
