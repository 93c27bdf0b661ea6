package synclab.exercises.internal.labs.tests;

import org.jspecify.annotations.Nullable;
import synclab.core.Seat;
import synclab.core.wire.ViewTime;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.Parts;
import synclab.statesync.Confirmed;
import synclab.statesync.RemoteView;
import synclab.statesync.StateSyncParts;

/** The broken client stops extrapolating one tick early, and draws the others back where the last snapshot had them. */
record LongExtrapolation(int limit) implements Promise {
    static LongExtrapolation drawn(Luck luck, ClientGame game) {
        return new LongExtrapolation(luck.between(8, 36));
    }

    @Override
    public String quantity() {
        return "number of ticks in a row that bring a client no snapshot";
    }

    @Override
    public String text() {
        return "Through up to " + limit
                + " ticks in a row that bring no snapshot, a client keeps the other players gliding"
                + " the way that they were going. Complaint: \"When my link drops out, the others leap back and forth.\"";
    }

    @Override
    public String settings() {
        return "extrapolation_ms = 2000";
    }

    @Override
    public Parts parts(Gauge gauge) {
        return Wrapping.stateSync(new StateSyncParts() {
            @Override
            public RemoteView view(Seat seat, RemoteView usual) {
                return new GivingUp(usual, gauge);
            }
        });
    }

    private static final class GivingUp implements RemoteView {
        private final RemoteView usual;
        private final Gauge gauge;
        private @Nullable Confirmed newest;
        private int arrivalTick;

        GivingUp(RemoteView usual, Gauge gauge) {
            this.usual = usual;
            this.gauge = gauge;
        }

        @Override
        public void add(Confirmed snapshot, int localTick) {
            usual.add(snapshot, localTick);
            newest = snapshot;
            arrivalTick = localTick;
        }

        @Override
        public Picture draw(int localTick) {
            Picture picture = usual.draw(localTick);
            if (newest == null || !gauge.overflows(localTick - arrivalTick)) {
                return picture;
            }
            ViewTime time = new ViewTime(newest.tick(), newest.tick(), 0);
            return new Picture(newest.world(), time, newest, picture.bufferedMicros(), picture.starved());
        }
    }
}
