package synclab.net.internal.codec;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import synclab.core.internal.EntityIds;
import synclab.core.internal.recovery.RecoveryMessage.StatePiece;
import synclab.core.wire.Codec;
import synclab.core.wire.Entity;
import synclab.core.wire.Label;
import synclab.core.wire.MalformedMessage;
import synclab.core.wire.Message;

/** A codec that says which field each value belongs to, in some {@link Syntax}. */
public final class KeyedCodec implements Codec {
    /** How named values look as bytes. */
    interface Syntax {
        byte[] write(Struct message) throws IOException;

        /** Fills the message from the bytes. If {@code labels} is not null, it gets a label for each value. */
        void read(byte[] bytes, Struct message, @Nullable List<Label> labels) throws IOException;
    }

    private final Syntax syntax;

    public KeyedCodec(Syntax syntax) {
        this.syntax = syntax;
    }

    @Override
    public byte[] encode(Message message) {
        try {
            return syntax.write((Struct) Schema.ROOT.toPlain().apply(Optional.of(message)));
        } catch (IOException e) {
            throw new IllegalStateException("Writing to memory cannot fail", e);
        }
    }

    @Override
    public Optional<Message> decode(byte[] bytes) {
        return read(bytes, null);
    }

    @Override
    public List<Label> describe(byte[] bytes) {
        List<Label> labels = new ArrayList<>();
        read(bytes, labels);
        return labels;
    }

    private Optional<Message> read(byte[] bytes, @Nullable List<Label> labels) {
        try {
            Struct root = new Struct(Schema.ROOT.fields());
            syntax.read(bytes, root, labels);
            return Schema.ROOT.fromPlain().apply(root).filter(KeyedCodec::hasValidEntities);
        } catch (IOException | MalformedMessage e) {
            return Optional.empty();
        }
    }

    private static boolean hasValidEntities(Message message) {
        if (message instanceof StatePiece piece) {
            return haveRisingIds(piece.things()) && piece.things().stream().allMatch(thing -> thing.kind() != 0);
        }
        return !(message instanceof Message.Snapshot snapshot) || haveRisingIds(snapshot.changed());
    }

    private static boolean haveRisingIds(List<Entity> entities) {
        int previousId = 0;
        for (Entity entity : entities) {
            if (!EntityIds.mayFollow(previousId, entity.id())) {
                return false;
            }
            previousId = entity.id();
        }
        return true;
    }
}
