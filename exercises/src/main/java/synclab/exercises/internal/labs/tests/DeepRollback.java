package synclab.exercises.internal.labs.tests;

import java.util.List;
import org.jspecify.annotations.Nullable;
import synclab.core.Input;
import synclab.core.Seat;
import synclab.core.World;
import synclab.exercises.internal.sequences.Luck;
import synclab.lockstep.Game;
import synclab.lockstep.LockstepParts;
import synclab.runner.Parts;

/** The broken engine saves worlds in a ring that is one slot short, so the deepest rollback finds the present there. */
record DeepRollback(int limit, int inputDelay) implements Promise {
    static DeepRollback drawn(Luck luck, ClientGame game) {
        return new DeepRollback(luck.between(6, 30), luck.between(1, 4));
    }

    @Override
    public String quantity() {
        return "number of frames that one rollback runs again";
    }

    @Override
    public String text() {
        return "One rollback can run up to " + limit
                + " frames again. Complaint: \"Against someone far away, we go out of"
                + " sync as soon as the fight starts.\"";
    }

    @Override
    public String settings() {
        return "input_delay = " + inputDelay + "\nmax_prediction = 64";
    }

    @Override
    public Parts parts(Gauge gauge) {
        return Wrapping.peers(new LockstepParts() {
            @Override
            public Game game(Seat seat, Game usual) {
                return new ShortOfSaves(usual, gauge);
            }
        });
    }

    private static final class ShortOfSaves implements Game {
        private final Game usual;
        private final Gauge gauge;
        private int newestFrame;

        /** The present that a rollback has just left. Its depth is known only once its first frame runs. */
        private @Nullable World left;

        ShortOfSaves(Game usual, Gauge gauge) {
            this.usual = usual;
            this.gauge = gauge;
        }

        @Override
        public World restore(World saved, World present) {
            left = present;
            return usual.restore(saved, present);
        }

        @Override
        public World step(World world, List<Input> inputs, int frame, long nowMicros) {
            World from = left != null && gauge.overflows(newestFrame - frame + 1) ? left : world;
            left = null;
            newestFrame = Math.max(newestFrame, frame);
            return usual.step(from, inputs, frame, nowMicros);
        }
    }
}
