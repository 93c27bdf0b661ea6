package synclab.exercises.internal.labs.tests;

import java.util.List;
import java.util.Optional;
import synclab.core.Input;
import synclab.exercises.internal.sequences.Luck;
import synclab.lockstep.InputGate;
import synclab.lockstep.LockstepParts;
import synclab.runner.Parts;

/** The broken engine gives up on a missing input one tick early, and runs the frame as if that player stood still. */
record LongWait(int limit, int inputDelay) implements Promise {
    static LongWait drawn(Luck luck, ClientGame game) {
        return new LongWait(luck.between(12, 40), luck.between(3, 8));
    }

    @Override
    public String quantity() {
        return "number of ticks in a row that a peer stalls";
    }

    @Override
    public String text() {
        return "A peer that lacks an input stalls for up to " + limit
                + " ticks in a row, and then plays on as if nothing had"
                + " happened. Complaint: \"The game froze for a moment, and afterwards we were out of sync.\"";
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
                return new Impatient(usual, gauge);
            }
        });
    }

    private static final class Impatient extends WrappedGate {
        private final Gauge gauge;
        private int stalledTicks;

        Impatient(InputGate usual, Gauge gauge) {
            super(usual);
            this.gauge = gauge;
        }

        @Override
        public Optional<List<Input>> takeNextFrame() {
            Optional<List<Input>> frame = super.takeNextFrame();
            if (frame.isEmpty() && gauge.overflows(++stalledTicks)) {
                missing().forEach(player -> offer(player, framesTaken() + 1, List.of(Input.STAY)));
                frame = super.takeNextFrame();
            }
            if (frame.isPresent()) {
                stalledTicks = 0;
            }
            return frame;
        }
    }
}
