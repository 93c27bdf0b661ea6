package synclab.core.internal.engine;

import java.util.List;
import synclab.core.game.Kind;
import synclab.core.game.Thing;
import synclab.core.wire.Entity;

/** Turns things into the entities that travel, and back. A kind travels as its place in the game's list, from 1. */
public record ThingPacker(List<Kind> kinds) {
    public Entity pack(Thing thing) {
        return new Entity(thing.id(), thing.x(), thing.y(), 0, 0, kinds.indexOf(thing.kind()) + 1, thing.values());
    }

    /** Whether {@link #unpack} can take an entity that came in a packet. */
    public boolean isWellFormed(Entity entity) {
        return 1 <= entity.kind()
                && entity.kind() <= kinds.size()
                && entity.fields().size() == kindOf(entity).fields().size();
    }

    public Thing unpack(Entity entity) {
        int[] values = new int[entity.fields().size()];
        for (int index = 0; index < values.length; index++) {
            values[index] = entity.fields().get(index);
        }
        return kindOf(entity).at(entity.id(), entity.x(), entity.y(), values);
    }

    public Kind kindOf(Entity entity) {
        return kinds.get(entity.kind() - 1);
    }
}
