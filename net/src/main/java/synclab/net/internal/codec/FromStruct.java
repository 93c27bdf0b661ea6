package synclab.net.internal.codec;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import synclab.core.Input;
import synclab.core.Position;
import synclab.core.Run;
import synclab.core.wire.Command;
import synclab.core.wire.Entity;
import synclab.core.wire.HashReport;
import synclab.core.wire.MalformedMessage;
import synclab.core.wire.Message;
import synclab.core.wire.Message.ClientInputs;
import synclab.core.wire.Message.PeerUpdate;
import synclab.core.wire.Message.RelayUpdate;
import synclab.core.wire.Message.Snapshot;
import synclab.core.wire.ViewTime;

/** Undoes {@link ToStruct}. Good syntax proves little, so it refuses all that the compact codec would. */
final class FromStruct {
    private FromStruct() {}

    static Optional<Message> of(Struct root) {
        return root.find("peer_update")
                .map(FromStruct::peerUpdate)
                .or(() -> root.find("client_inputs").map(FromStruct::clientInputs))
                .or(() -> root.find("snapshot").map(FromStruct::snapshot))
                .or(() -> root.find("relay_update").map(FromStruct::relayUpdate));
    }

    private static Message peerUpdate(Struct in) {
        return new PeerUpdate(
                in.number("input_ack"),
                new Run<>(in.number("first_frame"), inputs(in.text("inputs"))),
                in.number("hash_ack"),
                new Run<>(in.number("first_hash"), in.all("hashes", Long.class)));
    }

    private static Message clientInputs(Struct in) {
        return new ClientInputs(
                in.number("player"),
                in.number("snapshot_ack"),
                new Run<>(in.number("first_command"), each(in, "commands", FromStruct::command)));
    }

    private static Command command(Struct in) {
        List<Input> inputs = inputs(in.text("input"));
        if (inputs.size() != 1) {
            throw new MalformedMessage("a command is one input");
        }
        return new Command(
                inputs.get(0),
                in.find("claim").map(claim -> new Position(claim.number("x"), claim.number("y"))),
                in.find("aim")
                        .map(aim ->
                                new ViewTime(aim.number("from_tick"), aim.number("to_tick"), aim.number("permille"))));
    }

    private static Message snapshot(Struct in) {
        List<Entity> changed = each(
                in,
                "changed",
                one -> new Entity(
                        one.number("id"), one.number("x"), one.number("y"), one.number("score"), one.number("hits")));
        int previousId = 0;
        for (Entity entity : changed) {
            if (entity.id() <= previousId || entity.id() > Integer.MAX_VALUE / 2) {
                throw new MalformedMessage("ids must rise");
            }
            previousId = entity.id();
        }
        return new Snapshot(
                in.number("tick"),
                in.number("ack"),
                in.number("baseline"),
                changed,
                in.all("removed", Long.class).stream().map(Math::toIntExact).toList(),
                in.number("over") != 0);
    }

    private static Message relayUpdate(Struct in) {
        return new RelayUpdate(
                in.number("input_ack"),
                new Run<>(
                        in.number("first_frame"),
                        in.all("frames", String.class).stream()
                                .map(FromStruct::inputs)
                                .toList()),
                in.number("hash_ack"),
                new Run<>(
                        in.number("first_hash"),
                        each(
                                in,
                                "hashes",
                                row -> each(
                                        row,
                                        "reports",
                                        one -> new HashReport(one.number("player"), one.hash("hash"))))));
    }

    private static <T> List<T> each(Struct in, String name, Function<Struct, T> read) {
        return in.all(name, Struct.class).stream().map(read).toList();
    }

    private static List<Input> inputs(String letters) {
        return letters.chars()
                .mapToObj(letter ->
                        Input.ofLetter((char) letter).orElseThrow(() -> new MalformedMessage("unknown input")))
                .toList();
    }
}
