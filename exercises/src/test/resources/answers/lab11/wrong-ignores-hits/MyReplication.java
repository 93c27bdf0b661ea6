package lab11;

import java.util.*;
import synclab.exercises.api.*;

public final class MyReplication implements Replication {
    private final TreeMap<Integer, List<Entity>> sent = new TreeMap<>();
    private int acked;

    @Override
    public List<Entity> visible(List<Entity> world, Point centre, int radius) {
        List<Entity> out = new ArrayList<>();
        for (Entity e : world) {
            if (Math.abs(e.position().x() - centre.x()) <= radius
                    && Math.abs(e.position().y() - centre.y()) <= radius) out.add(e);
        }
        return out;
    }

    @Override
    public void onAck(int tick) {
        acked = Math.max(acked, tick);
    }

    @Override
    public Update encode(int tick, List<Entity> snapshot) {
        int baseline = sent.containsKey(acked) ? acked : 0;
        Map<Integer, Entity> old = new HashMap<>();
        for (Entity e : sent.getOrDefault(baseline, List.of())) old.put(e.id(), e);
        List<Entity> changed = new ArrayList<>();
        for (Entity e : snapshot) {
            Entity o = old.remove(e.id());
            if (o == null || !o.position().equals(e.position()) || o.score() != e.score()) changed.add(e);
        }
        sent.put(tick, List.copyOf(snapshot));
        if (sent.size() > KEPT) sent.pollFirstEntry();
        return new Update(baseline, changed, new ArrayList<>(old.keySet()));
    }
}
