package synclab.statesync;

import java.util.List;
import org.jspecify.annotations.Nullable;
import synclab.core.wire.Entity;

/** Matches up two snapshots' entities, for a delta or a blend. */
final class EntityPairs {
    interface Visitor {
        void accept(@Nullable Entity earlier, @Nullable Entity later);
    }

    private EntityPairs() {}

    /** Walks two lists in order of id, and calls back once for each id. The side that lacks the id is null. */
    static void visit(List<Entity> earlier, List<Entity> later, Visitor visitor) {
        int i = 0;
        int j = 0;
        while (i < earlier.size() || j < later.size()) {
            int earlierId = i < earlier.size() ? earlier.get(i).id() : Integer.MAX_VALUE;
            int laterId = j < later.size() ? later.get(j).id() : Integer.MAX_VALUE;
            visitor.accept(
                    earlierId <= laterId ? earlier.get(i++) : null, laterId <= earlierId ? later.get(j++) : null);
        }
    }
}
