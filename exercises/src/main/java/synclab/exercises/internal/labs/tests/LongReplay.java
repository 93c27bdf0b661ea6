package synclab.exercises.internal.labs.tests;

import java.util.Optional;
import synclab.core.Correction;
import synclab.core.Host;
import synclab.core.Input;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.Seat;
import synclab.core.World;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.Parts;
import synclab.statesync.Confirmed;
import synclab.statesync.Predictor;
import synclab.statesync.StateSyncParts;

/** The broken engine has no room for the longest replay, and leaves the player at the server's old position. */
record LongReplay(int limit) implements Promise {
    static LongReplay drawn(Luck luck, ClientGame game) {
        // A steady link has an odd number of inputs on their way, so an even limit would be a harder lab.
        return new LongReplay(2 * luck.between(4, 20) + 1);
    }

    @Override
    public String quantity() {
        return "number of inputs that one correction replays";
    }

    @Override
    public String text() {
        return "After a wrong prediction, a client replays up to " + limit
                + " inputs that the server has not acknowledged,"
                + " so one mistake costs one small correction. Complaint: \"On a slow link, a tiny error throws me far back.\"";
    }

    @Override
    public String settings() {
        return "reconciliation = \"replay\"";
    }

    @Override
    public Parts parts(Gauge gauge) {
        return Wrapping.stateSync(new StateSyncParts() {
            @Override
            public Predictor predictor(Seat seat, Position start, Predictor usual) {
                return new Forgetful(usual, gauge);
            }
        });
    }

    private record Forgetful(Predictor usual, Gauge gauge) implements Predictor {
        @Override
        public Optional<Correction> onSnapshot(Host host, Confirmed snapshot) {
            Optional<Correction> correction = usual.onSnapshot(host, snapshot);
            if (correction.isPresent() && gauge.overflows(correction.get().replayed())) {
                usual.jumpTo(correction.get().authoritative());
            }
            return correction;
        }

        @Override
        public void onInput(Host host, Input input, World confirmed) {
            usual.onInput(host, input, confirmed);
        }

        @Override
        public Player own(World confirmed) {
            return usual.own(confirmed);
        }

        @Override
        public void jumpTo(Position place) {
            usual.jumpTo(place);
        }
    }
}
