package lab11;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import synclab.exercises.api.Point;
import synclab.exercises.api.Replication;

/**
 * Wrong: a radius of 0 is read as no limit, like interest_radius in a scenario, instead of as the centre alone
 * (rule 1).
 */
public final class MyReplication implements Replication {
    private final TreeMap<Integer, List<Entity>> history = new TreeMap<>();
    private int acked;

    @Override
    public List<Entity> visible(List<Entity> world, Point centre, int radius) {
        if (radius == 0) {
            return world;
        }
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
            if (!entity.equals(before)) {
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
