package lab11;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import synclab.exercises.api.Point;
import synclab.exercises.api.Replication;

/**
 * Wrong: repeats the previous update while the snapshot and the highest acknowledgement stay the same, even after
 * its baseline has dropped out of the last KEPT (rule 2).
 */
public final class MyReplication implements Replication {
    private final TreeMap<Integer, List<Entity>> sent = new TreeMap<>();
    private int acknowledged;
    private int acknowledgedThen;
    private Update update;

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
        if (update == null
                || acknowledged != acknowledgedThen
                || !snapshot.equals(sent.lastEntry().getValue())) {
            update = difference(snapshot);
            acknowledgedThen = acknowledged;
        }
        sent.put(tick, snapshot);
        if (sent.size() > KEPT) {
            sent.pollFirstEntry();
        }
        return new Update(update.baseline(), new ArrayList<>(update.changed()), new ArrayList<>(update.removed()));
    }

    private Update difference(List<Entity> snapshot) {
        int baseline = sent.containsKey(acknowledged) ? acknowledged : 0;
        Map<Integer, Entity> old = new HashMap<>();
        for (Entity entity : sent.getOrDefault(baseline, List.of())) {
            old.put(entity.id(), entity);
        }
        List<Entity> changed = new ArrayList<>();
        for (Entity entity : snapshot) {
            if (!entity.equals(old.remove(entity.id()))) {
                changed.add(entity);
            }
        }
        return new Update(baseline, changed, new ArrayList<>(old.keySet()));
    }
}
