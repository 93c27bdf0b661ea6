package synclab.exercises.internal.labs.tests;

import synclab.core.World;
import synclab.core.wire.ViewTime;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.Parts;
import synclab.statesync.Rewinder;
import synclab.statesync.StateSyncParts;

/** The broken server's history is one tick short, so it judges the oldest shot in the present. */
record OldShot(int limit, int interpolationTicks, ClientGame game) implements Promise {
    static OldShot drawn(Luck luck, ClientGame game) {
        int interpolation = luck.between(1, 4);
        // The age is the round trip, which is even on a steady link, and the interpolation delay.
        return new OldShot(2 * luck.between(5, 18) + interpolation, interpolation, game);
    }

    @Override
    public String quantity() {
        return "age of the picture that a shot was aimed at";
    }

    @Override
    public String text() {
        return "A shot is judged against what the shooter saw, if that picture is up to " + limit
                + " ticks old when the"
                + " server applies the shot. Complaint: \"On a slow link, I have them in my sights and still miss.\"";
    }

    @Override
    public String settings() {
        return "lag_compensation = true\nmax_rewind_ms = 5000\ninterpolation_ms = "
                + interpolationTicks * game.tickMillis();
    }

    @Override
    public Parts parts(Gauge gauge) {
        return Wrapping.stateSync(new StateSyncParts() {
            @Override
            public Rewinder rewinder(Rewinder usual) {
                return new ShortHistory(usual, gauge);
            }
        });
    }

    private static final class ShortHistory implements Rewinder {
        private final Rewinder usual;
        private final Gauge gauge;

        /** Ticks are remembered from tick 0, so their count is the number of the tick that is running. */
        private int tick;

        ShortHistory(Rewinder usual, Gauge gauge) {
            this.usual = usual;
            this.gauge = gauge;
        }

        @Override
        public void remember(World world) {
            usual.remember(world);
            tick++;
        }

        @Override
        public World rewind(World present, int shooter, ViewTime aim) {
            return gauge.overflows(tick - aim.fromTick()) ? present : usual.rewind(present, shooter, aim);
        }
    }
}
