package lab11;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import synclab.exercises.api.Point;
import synclab.exercises.api.Replication;

/**
 * Wrong: counts an entity as new if it has come back into the snapshots since the baseline, even when the baseline
 * has it with the same values (rule 3).
 */
public final class MyReplication implements Replication {
    private final TreeMap<Integer, List<Entity>> sent = new TreeMap<>();
    private int acknowledged;
    private Map<Integer, Integer> presentSince = new HashMap<>();

    @Override
    public List<Entity> visible(List<Entity> world, Point centre, int radius) {
        return world.stream()
                .filter(e -> Math.abs(e.position().x() - centre.x()) <= radius)
                .filter(e -> Math.abs(e.position().y() - centre.y()) <= radius)
                .toList();
    }

    @Override
    public void onAck(int tick) {
        acknowledged = Math.max(acknowledged, tick);
    }

    @Override
    public Update encode(int tick, List<Entity> snapshot) {
        Map<Integer, Integer> present = new HashMap<>();
        for (Entity entity : snapshot) {
            present.put(entity.id(), presentSince.getOrDefault(entity.id(), tick));
        }
        presentSince = present;
        Update update = difference(snapshot);
        sent.put(tick, snapshot);
        if (sent.size() > KEPT) {
            sent.pollFirstEntry();
        }
        return update;
    }

    private Update difference(List<Entity> snapshot) {
        int baseline = sent.containsKey(acknowledged) ? acknowledged : 0;
        Map<Integer, Entity> old = new HashMap<>();
        for (Entity entity : sent.getOrDefault(baseline, List.of())) {
            old.put(entity.id(), entity);
        }
        List<Entity> changed = new ArrayList<>();
        for (Entity entity : snapshot) {
            if (!entity.equals(old.remove(entity.id())) || presentSince.get(entity.id()) > baseline) {
                changed.add(entity);
            }
        }
        return new Update(baseline, changed, new ArrayList<>(old.keySet()));
    }
}
