package synclab.statesync.internal;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import synclab.core.Position;
import synclab.core.Probe;
import synclab.core.internal.EventType;

/**
 * A client that predicts the whole world had things in the wrong place, and a snapshot has moved them.
 *
 * @param ack the last of the client's inputs that the snapshot covers
 * @param thing the id of the one that moved furthest
 * @param kind the place of its kind among the game's kinds, from 1; in the grid game, 0
 */
public record WorldRepair(int ack, int thing, int kind, Position from, Position to) {
    /** A probe that measures repairs, whether or not the run is traced. */
    public interface Listener {
        void worldRepaired(WorldRepair repair);
    }

    public static final EventType EVENT = new EventType(
            "world_repaired", List.of("ack", "thing", "kind", "distance", "from_x", "from_y", "to_x", "to_y"));

    /** The repair that a declared event stands for, if it stands for one. */
    public static Optional<WorldRepair> of(String name, Map<String, Long> fields) {
        return name.equals(EVENT.name())
                ? Optional.of(new WorldRepair(
                        valueOf(fields, "ack"),
                        valueOf(fields, "thing"),
                        valueOf(fields, "kind"),
                        new Position(valueOf(fields, "from_x"), valueOf(fields, "from_y")),
                        new Position(valueOf(fields, "to_x"), valueOf(fields, "to_y"))))
                : Optional.empty();
    }

    public int distance() {
        return from.distanceTo(to);
    }

    public void report(Probe probe) {
        EVENT.report(probe, ack, thing, kind, distance(), from.x(), from.y(), to.x(), to.y());
        if (probe instanceof Listener listener) {
            listener.worldRepaired(this);
        }
    }

    private static int valueOf(Map<String, Long> fields, String name) {
        return Objects.requireNonNull(fields.get(name)).intValue();
    }
}
