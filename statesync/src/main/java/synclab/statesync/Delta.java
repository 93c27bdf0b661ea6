package synclab.statesync;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import synclab.core.wire.Entity;

/**
 * What turns one list of entities into another.
 *
 * <p>Removals are spelt out. Leaving an entity out means "unchanged", so otherwise an idle one that
 * despawned would stay on screen for ever.
 */
record Delta(List<Entity> changed, List<Integer> removed) {
    static Delta between(List<Entity> baseline, List<Entity> current) {
        if (baseline.isEmpty()) {
            return new Delta(current, List.of());
        }
        List<Entity> changed = new ArrayList<>();
        List<Integer> removed = new ArrayList<>();
        EntityPairs.visit(baseline, current, (old, now) -> {
            if (now != null && !now.equals(old)) {
                changed.add(now);
            } else if (now == null && old != null) {
                removed.add(old.id());
            }
        });
        return new Delta(changed, removed);
    }

    List<Entity> applyTo(List<Entity> baseline) {
        if (baseline.isEmpty()) {
            return changed;
        }
        List<Entity> current = new ArrayList<>(baseline.size());
        EntityPairs.visit(baseline, changed, (old, now) -> {
            if (now != null) {
                current.add(now);
            } else if (old != null && Collections.binarySearch(removed, old.id()) < 0) {
                current.add(old);
            }
        });
        return current;
    }
}
