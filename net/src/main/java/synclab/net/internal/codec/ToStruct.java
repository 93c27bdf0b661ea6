package synclab.net.internal.codec;

import static java.util.stream.Collectors.joining;

import java.util.List;
import synclab.core.Input;
import synclab.core.wire.Command;
import synclab.core.wire.Entity;
import synclab.core.wire.HashReport;
import synclab.core.wire.Message;
import synclab.core.wire.Message.ClientInputs;
import synclab.core.wire.Message.PeerUpdate;
import synclab.core.wire.Message.RelayUpdate;
import synclab.core.wire.Message.Snapshot;

/** Names a message's values as the {@link Schema} does. */
final class ToStruct {
    private ToStruct() {}

    static Struct of(Message message) {
        Struct root = new Struct(Schema.ROOT);
        if (message instanceof PeerUpdate update) {
            fill(root.open("peer_update"), update);
        } else if (message instanceof ClientInputs inputs) {
            fill(root.open("client_inputs"), inputs);
        } else if (message instanceof Snapshot snapshot) {
            fill(root.open("snapshot"), snapshot);
        } else if (message instanceof RelayUpdate update) {
            fill(root.open("relay_update"), update);
        }
        return root;
    }

    private static void fill(Struct out, PeerUpdate update) {
        out.put("input_ack", update.inputAck())
                .put("first_frame", update.inputs().first())
                .put("inputs", letters(update.inputs().items()))
                .put("hash_ack", update.hashAck())
                .put("first_hash", update.hashes().first());
        update.hashes().items().forEach(hash -> out.put("hashes", hash));
    }

    private static void fill(Struct out, ClientInputs inputs) {
        out.put("player", inputs.player())
                .put("snapshot_ack", inputs.snapshotAck())
                .put("first_command", inputs.commands().first());
        for (Command command : inputs.commands().items()) {
            Struct one = out.open("commands").put("input", letters(List.of(command.input())));
            command.claim()
                    .ifPresent(claim -> one.open("claim").put("x", claim.x()).put("y", claim.y()));
            command.aim()
                    .ifPresent(aim -> one.open("aim")
                            .put("from_tick", aim.fromTick())
                            .put("to_tick", aim.toTick())
                            .put("permille", aim.permille()));
        }
    }

    private static void fill(Struct out, Snapshot snapshot) {
        out.put("tick", snapshot.tick())
                .put("ack", snapshot.ack())
                .put("baseline", snapshot.baseline())
                .put("over", snapshot.over() ? 1 : 0);
        for (Entity entity : snapshot.changed()) {
            out.open("changed")
                    .put("id", entity.id())
                    .put("x", entity.x())
                    .put("y", entity.y())
                    .put("score", entity.score())
                    .put("hits", entity.hits());
        }
        snapshot.removed().forEach(id -> out.put("removed", id));
    }

    private static void fill(Struct out, RelayUpdate update) {
        out.put("input_ack", update.inputAck())
                .put("first_frame", update.frames().first())
                .put("hash_ack", update.hashAck())
                .put("first_hash", update.hashes().first());
        update.frames().items().forEach(row -> out.put("frames", letters(row)));
        for (List<HashReport> reports : update.hashes().items()) {
            Struct row = out.open("hashes");
            reports.forEach(
                    report -> row.open("reports").put("player", report.player()).put("hash", report.hash()));
        }
    }

    private static String letters(List<Input> inputs) {
        return inputs.stream().map(input -> String.valueOf(input.letter())).collect(joining());
    }
}
