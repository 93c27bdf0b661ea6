package lab11;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import synclab.exercises.api.Point;
import synclab.exercises.api.Replication;

/**
 * Right: keeps one table of the present and a log that undoes each update, rebuilds the baseline by undoing,
 * filters the world in place, and lists ids from high to low.
 */
public final class MyReplication implements Replication {
    private static final int IDS = 10_001;

    private record Undo(int tick, List<Entity> restore, List<Integer> erase) {}

    private final Deque<Undo> newestFirst = new ArrayDeque<>();
    private Entity[] present = new Entity[IDS];
    private int acknowledged;

    @Override
    public List<Entity> visible(List<Entity> world, Point centre, int radius) {
        world.removeIf(e -> Math.abs(e.position().x() - centre.x()) > radius
                || Math.abs(e.position().y() - centre.y()) > radius);
        Collections.reverse(world);
        return world;
    }

    @Override
    public void onAck(int tick) {
        acknowledged = Math.max(acknowledged, tick);
    }

    @Override
    public Update encode(int tick, List<Entity> snapshot) {
        Entity[] now = new Entity[IDS];
        snapshot.forEach(entity -> now[entity.id()] = entity);
        snapshot.clear();
        boolean kept = newestFirst.stream().anyMatch(undo -> undo.tick() == acknowledged);
        Update update = kept ? difference(acknowledged, rebuild(), now) : difference(0, new Entity[IDS], now);
        Update back = difference(0, now, present);
        newestFirst.addFirst(new Undo(tick, back.changed(), back.removed()));
        if (newestFirst.size() > KEPT) {
            newestFirst.removeLast();
        }
        present = now;
        return update;
    }

    private Entity[] rebuild() {
        Entity[] table = present.clone();
        for (Undo undo : newestFirst) {
            if (undo.tick() == acknowledged) {
                break;
            }
            undo.restore().forEach(entity -> table[entity.id()] = entity);
            undo.erase().forEach(id -> table[id] = null);
        }
        return table;
    }

    private static Update difference(int baseline, Entity[] from, Entity[] to) {
        List<Entity> changed = new ArrayList<>();
        List<Integer> removed = new ArrayList<>();
        for (int id = IDS - 1; id > 0; id--) {
            if (to[id] != null && !to[id].equals(from[id])) {
                changed.add(to[id]);
            } else if (to[id] == null && from[id] != null) {
                removed.add(id);
            }
        }
        return new Update(baseline, changed, removed);
    }
}
