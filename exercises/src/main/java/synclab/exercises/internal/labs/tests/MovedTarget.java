package synclab.exercises.internal.labs.tests;

import java.util.stream.IntStream;
import synclab.core.World;
import synclab.core.wire.ViewTime;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.Parts;
import synclab.statesync.Rewinder;
import synclab.statesync.StateSyncParts;

/** The broken server's check against far-fetched shots is one step too strict, and does not rewind for the furthest. */
record MovedTarget(int steps, ClientGame game) implements Promise {
    static MovedTarget drawn(Luck luck, ClientGame game) {
        return new MovedTarget(luck.between(8, 30), game);
    }

    @Override
    public String quantity() {
        return "distance that another player has gone since the picture that a shot was aimed at";
    }

    @Override
    public String text() {
        return "A shot is judged against what the shooter saw, if nobody in that picture is more than " + steps
                + " moves ("
                + limit() + " thousandths of a cell, on either axis) from there when the server applies the shot."
                + " Complaint: \"I cannot hit anyone who is running away.\"";
    }

    @Override
    public String settings() {
        return "lag_compensation = true\nmax_rewind_ms = 5000";
    }

    @Override
    public Parts parts(Gauge gauge) {
        return Wrapping.stateSync(new StateSyncParts() {
            @Override
            public Rewinder rewinder(Rewinder usual) {
                return new Suspicious(usual, gauge);
            }
        });
    }

    @Override
    public int limit() {
        return steps * game.speed();
    }

    private record Suspicious(Rewinder usual, Gauge gauge) implements Rewinder {
        @Override
        public void remember(World world) {
            usual.remember(world);
        }

        @Override
        public World rewind(World present, int shooter, ViewTime aim) {
            World past = usual.rewind(present, shooter, aim);
            int furthest = IntStream.rangeClosed(1, present.playerCount())
                    .filter(player -> past.has(player) && present.has(player))
                    .map(player -> past.position(player).distanceTo(present.position(player)))
                    .max()
                    .orElse(0);
            return gauge.overflows(furthest) ? present : past;
        }
    }
}
