package synclab.exercises.internal.labs.tests;

import java.util.ArrayList;
import java.util.List;
import synclab.core.wire.Entity;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.Parts;
import synclab.statesync.DeltaEncoder;
import synclab.statesync.StateSyncParts;

/**
 * The broken server keeps snapshots in a ring that is one slot short. In place of the oldest baseline it finds the last
 * snapshot that it sent, and so leaves out whatever has changed since the baseline but is now at rest.
 */
record OldBaseline(int limit) implements Promise {
    static OldBaseline drawn(Luck luck, ClientGame game) {
        // A steady link gives an even age, and SyncLab's own server keeps no baseline that is over 32 snapshots old.
        return new OldBaseline(2 * luck.between(3, 15));
    }

    @Override
    public String quantity() {
        return "age of a delta's baseline";
    }

    @Override
    public String text() {
        return "A delta is right if its baseline, the newest snapshot that the server knows the client to have, is up to "
                + limit
                + " ticks older than it. Complaint: \"On a slow link, people who have stopped flicker between places.\"";
    }

    @Override
    public String settings() {
        return "delta = true";
    }

    @Override
    public Parts parts(Gauge gauge) {
        return Wrapping.stateSync(new StateSyncParts() {
            @Override
            public DeltaEncoder encoder(DeltaEncoder usual) {
                return new WrongBaseline(usual, gauge);
            }
        });
    }

    private static final class WrongBaseline implements DeltaEncoder {
        private final DeltaEncoder usual;
        private final Gauge gauge;
        private List<Entity> lastSent = List.of();

        WrongBaseline(DeltaEncoder usual, Gauge gauge) {
            this.usual = usual;
            this.gauge = gauge;
        }

        @Override
        public void acknowledge(int tick) {
            usual.acknowledge(tick);
        }

        @Override
        public Encoded encode(int tick, List<Entity> entities) {
            Encoded delta = usual.encode(tick, entities);
            if (delta.baseline() > 0 && gauge.overflows(tick - delta.baseline())) {
                List<Entity> changed = new ArrayList<>(entities);
                changed.removeAll(lastSent);
                delta = new Encoded(delta.baseline(), changed, delta.removed());
            }
            lastSent = entities;
            return delta;
        }
    }
}
