package lab11;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import synclab.exercises.api.Point;
import synclab.exercises.api.Replication;

/**
 * Right: it filters and sorts its arguments in place, keeps snapshots as flat int arrays, drops those below an
 * acknowledgement at once, and gives its lists in falling order of id.
 */
public final class MyReplication implements Replication {
    private record Sent(int tick, int[] fields) {}

    private final Deque<Sent> history = new ArrayDeque<>();
    private int acked;

    @Override
    public List<Entity> visible(List<Entity> world, Point centre, int radius) {
        world.removeIf(e -> Math.max(
                        Math.abs(e.position().x() - centre.x()),
                        Math.abs(e.position().y() - centre.y()))
                > radius);
        Collections.reverse(world);
        return world;
    }

    @Override
    public void onAck(int tick) {
        acked = Math.max(acked, tick);
        history.removeIf(sent -> sent.tick() < acked);
    }

    @Override
    public Update encode(int tick, List<Entity> snapshot) {
        Sent base = history.peekFirst();
        if (base == null || base.tick() != acked) {
            base = new Sent(0, new int[0]);
        }
        snapshot.sort(Comparator.comparingInt(Entity::id).reversed());
        int[] old = base.fields();
        int[] now = new int[5 * snapshot.size()];
        List<Entity> changed = new ArrayList<>();
        List<Integer> removed = new ArrayList<>();
        int i = 0;
        int j = 0;
        for (Entity e : snapshot) {
            System.arraycopy(new int[] {e.id(), e.position().x(), e.position().y(), e.score(), e.hits()}, 0, now, j, 5);
            for (; i < old.length && old[i] > e.id(); i += 5) {
                removed.add(old[i]);
            }
            boolean known = i < old.length && old[i] == e.id();
            if (!known || !Arrays.equals(old, i, i + 5, now, j, j + 5)) {
                changed.add(e);
            }
            i += known ? 5 : 0;
            j += 5;
        }
        for (; i < old.length; i += 5) {
            removed.add(old[i]);
        }
        snapshot.clear();
        history.addLast(new Sent(tick, now));
        if (history.size() > KEPT) {
            history.removeFirst();
        }
        return new Update(base.tick(), changed, removed);
    }
}
