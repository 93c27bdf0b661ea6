package synclab.core.wire;

import java.util.ArrayList;
import java.util.List;
import synclab.core.internal.EntityIds;

/**
 * A list of entities in the binary format.
 *
 * <pre>
 * the grid game's | 2 * gap from the id before, plus 1 if it has counts | x | y | score, hits |
 * with a kind     | gap from the id before | kind | signed x | signed y | list of signed fields |
 * </pre>
 */
final class EntityFormat {
    private EntityFormat() {}

    /** A game's entities all have kinds, or none has. */
    static boolean haveKinds(List<Entity> entities) {
        return !entities.isEmpty() && entities.get(0).kind() != 0;
    }

    /** About how long the list will be. It is exact for the grid game's players until one of them scores. */
    static int likelyBytes(List<Entity> entities) {
        int bytes = 1;
        for (int i = 0; i < entities.size(); i++) {
            Entity entity = entities.get(i);
            bytes += 1 + ByteWriter.varintBytes(entity.x()) + ByteWriter.varintBytes(entity.y());
            bytes += entity.kind() == 0 ? 0 : 2 + 2 * entity.fields().size();
        }
        return bytes;
    }

    static void writeAll(ByteWriter out, List<Entity> entities, boolean haveKinds) {
        out.varint(entities.size());
        int previousId = 0;
        for (int i = 0; i < entities.size(); i++) {
            Entity entity = entities.get(i);
            if (haveKinds) {
                out.varint(entity.id() - previousId).varint(entity.kind());
                out.signed(entity.x()).signed(entity.y()).list(entity.fields(), ByteWriter::signed);
            } else {
                writeOfGrid(out, entity, previousId);
            }
            previousId = entity.id();
        }
    }

    static List<Entity> readAll(ByteReader in, boolean haveKinds) {
        int count = in.count("changed");
        List<Entity> entities = new ArrayList<>(count);
        int previousId = 0;
        for (int i = 0; i < count; i++) {
            Entity entity = haveKinds ? readWithKind(in, previousId) : readOfGrid(in, previousId);
            entities.add(entity);
            previousId = entity.id();
        }
        return entities;
    }

    private static void writeOfGrid(ByteWriter out, Entity entity, int previousId) {
        boolean counts = entity.score() != 0 || entity.hits() != 0;
        out.varint(2 * (entity.id() - previousId) + (counts ? 1 : 0));
        out.varint(entity.x()).varint(entity.y());
        if (counts) {
            out.varint(entity.score()).varint(entity.hits());
        }
    }

    private static Entity readOfGrid(ByteReader in, int previousId) {
        int head = in.varint("id");
        boolean counts = head % 2 == 1;
        return new Entity(
                idAfter(in, previousId, head / 2),
                in.varint("x"),
                in.varint("y"),
                counts ? in.varint("score") : 0,
                counts ? in.varint("hits") : 0);
    }

    private static Entity readWithKind(ByteReader in, int previousId) {
        int id = idAfter(in, previousId, in.varint("id"));
        int kind = in.varint("kind");
        if (kind == 0) {
            throw new MalformedMessage("kinds count from 1");
        }
        return new Entity(
                id, in.signed("x"), in.signed("y"), 0, 0, kind, in.list("fields", same -> in.signed("field")));
    }

    private static int idAfter(ByteReader in, int previousId, int gap) {
        int id = previousId + gap;
        if (!EntityIds.mayFollow(previousId, id)) {
            throw new MalformedMessage("ids must rise");
        }
        if (in.isLabelling()) {
            in.explain(id);
        }
        return id;
    }
}
