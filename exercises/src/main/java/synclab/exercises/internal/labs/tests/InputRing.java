package synclab.exercises.internal.labs.tests;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import synclab.core.Input;
import synclab.exercises.internal.sequences.Luck;
import synclab.lockstep.InputGate;
import synclab.lockstep.LockstepParts;
import synclab.runner.Parts;

/** The broken engine keeps inputs in a ring that is one slot short, so the newest overwrites the oldest. */
record InputRing(int limit, int inputDelay) implements Promise {
    static InputRing drawn(Luck luck, ClientGame game) {
        int delay = luck.between(12, 18);
        // A peer holds delay + 1 inputs of its own in any game, and can never get more than about twice that of
        // another's.
        return new InputRing(delay + luck.between(3, delay - 1), delay);
    }

    @Override
    public String quantity() {
        return "number of one player's inputs that wait at a peer";
    }

    @Override
    public String text() {
        return "A peer can hold up to " + limit
                + " inputs of one player that are waiting for their frames to run, the next"
                + " frame's included. Complaint: \"My game was running a little behind my friend's, and we went out of sync.\"";
    }

    @Override
    public String settings() {
        return "input_delay = " + inputDelay;
    }

    @Override
    public Parts parts(Gauge gauge) {
        return Wrapping.peers(new LockstepParts() {
            @Override
            public InputGate gate(int players, InputGate usual) {
                return new Ring(usual, gauge, limit - 1);
            }
        });
    }

    private static final class Ring extends WrappedGate {
        private record Slot(int player, int frame) {}

        private final Gauge gauge;
        private final int slots;
        private final Map<Slot, Input> overwritten = new HashMap<>();

        Ring(InputGate usual, Gauge gauge, int slots) {
            super(usual);
            this.gauge = gauge;
            this.slots = slots;
        }

        @Override
        public void offer(int player, int firstFrame, List<Input> inputs) {
            int held = heldThrough(player);
            super.offer(player, firstFrame, inputs);
            for (int frame = held + 1; frame <= heldThrough(player); frame++) {
                if (gauge.overflows(frame - framesTaken())) {
                    overwritten.put(new Slot(player, frame - slots), inputs.get(frame - firstFrame));
                }
            }
        }

        @Override
        public Optional<List<Input>> takeNextFrame() {
            return super.takeNextFrame()
                    .map(inputs -> IntStream.rangeClosed(1, inputs.size())
                            .mapToObj(player -> requireNonNullElse(
                                    overwritten.remove(new Slot(player, framesTaken())), inputs.get(player - 1)))
                            .toList());
        }
    }
}
