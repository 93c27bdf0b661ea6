package lab11;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import synclab.exercises.api.Point;
import synclab.exercises.api.Replication;

/**
 * Wrong: entities are compared by hashCode, so a change such as score up 1 and hits down 31, or x up 1 and y down
 * 31, is not sent (rule 3).
 */
public final class MyReplication implements Replication {
    private final TreeMap<Integer, List<Entity>> history = new TreeMap<>();
    private int acked;

    @Override
    public List<Entity> visible(List<Entity> world, Point centre, int radius) {
        return world.stream()
                .filter(e -> Math.abs(e.position().x() - centre.x()) <= radius
                        && Math.abs(e.position().y() - centre.y()) <= radius)
                .toList();
    }

    @Override
    public void onAck(int tick) {
        acked = Math.max(acked, tick);
    }

    @Override
    public Update encode(int tick, List<Entity> snapshot) {
        int baseline = history.containsKey(acked) ? acked : 0;
        Map<Integer, Entity> old = new HashMap<>();
        for (Entity entity : history.getOrDefault(baseline, List.of())) {
            old.put(entity.id(), entity);
        }
        List<Entity> changed = new ArrayList<>();
        for (Entity entity : snapshot) {
            Entity before = old.remove(entity.id());
            if (before == null || before.hashCode() != entity.hashCode()) {
                changed.add(entity);
            }
        }
        history.put(tick, snapshot);
        if (history.size() > KEPT) {
            history.pollFirstEntry();
        }
        return new Update(baseline, changed, new ArrayList<>(old.keySet()));
    }
}
