package synclab.net.internal.codec;

import static synclab.net.internal.codec.FieldType.FLAG;
import static synclab.net.internal.codec.FieldType.HASH;
import static synclab.net.internal.codec.FieldType.INPUT;
import static synclab.net.internal.codec.FieldType.INPUTS;
import static synclab.net.internal.codec.FieldType.NUMBER;
import static synclab.net.internal.codec.FieldType.PEER_INPUTS;
import static synclab.net.internal.codec.FieldType.SIGNED;
import static synclab.net.internal.codec.FieldType.message;

import java.util.List;
import java.util.Optional;
import synclab.core.Position;
import synclab.core.Run;
import synclab.core.internal.recovery.RecoveryMessage.JoinRequest;
import synclab.core.internal.recovery.RecoveryMessage.StatePiece;
import synclab.core.internal.recovery.RecoveryMessage.StateRequest;
import synclab.core.wire.Command;
import synclab.core.wire.Entity;
import synclab.core.wire.HashReport;
import synclab.core.wire.Message;
import synclab.core.wire.Message.ClientInputs;
import synclab.core.wire.Message.PeerUpdate;
import synclab.core.wire.Message.RelayUpdate;
import synclab.core.wire.Message.Snapshot;
import synclab.core.wire.ViewTime;

/**
 * The fields of every message, for the JSON and protobuf codecs. One declaration both writes a message and reads it,
 * so the two cannot disagree, and {@code ProtoFileTest} prints {@code synclab.proto} from it.
 *
 * <p>Protobuf numbers the fields in the order of the calls, so a new field must come last.
 */
final class Schema {
    private static final FieldType<PeerUpdate> PEER_UPDATE = message(
            "PeerUpdate",
            "Lockstep, from a peer: its inputs and hashes that the receiver has not acknowledged, one for each frame.",
            fields -> peerUpdate(
                    fields.one("input_ack", NUMBER, PeerUpdate::inputAck),
                    new Run<>(
                            fields.one("first_frame", NUMBER, m -> m.buttons().first()),
                            fields.one("inputs", PEER_INPUTS, m -> m.buttons().items())),
                    fields.one("hash_ack", NUMBER, PeerUpdate::hashAck),
                    new Run<>(
                            fields.one("first_hash", NUMBER, m -> m.hashes().first()),
                            fields.list("hashes", HASH, m -> m.hashes().items()))));

    private static final FieldType<Position> POSITION = message(
            "Position",
            "Where a client says that an input took it, in thousandths of a cell.",
            fields -> new Position(fields.one("x", NUMBER, Position::x), fields.one("y", NUMBER, Position::y)));

    private static final FieldType<ViewTime> VIEW_TIME = message(
            "ViewTime",
            "The moment that a shooter was looking at: so many thousandths of the way between two snapshots.",
            fields -> new ViewTime(
                    fields.one("from_tick", NUMBER, ViewTime::fromTick),
                    fields.one("to_tick", NUMBER, ViewTime::toTick),
                    fields.one("permille", NUMBER, ViewTime::permille)));

    private static final FieldType<Command> COMMAND = message(
            "Command",
            "One input on its way to a server.",
            fields -> new Command(
                    fields.one("input", INPUT, Command::buttons),
                    fields.optional("claim", POSITION, Command::claim),
                    fields.optional("aim", VIEW_TIME, Command::aim)));

    private static final FieldType<ClientInputs> CLIENT_INPUTS = message(
            "ClientInputs",
            "State sync, from a client: every input that no snapshot has acknowledged.",
            fields -> new ClientInputs(
                    fields.one("player", NUMBER, ClientInputs::player),
                    fields.one("snapshot_ack", NUMBER, ClientInputs::snapshotAck),
                    new Run<>(
                            fields.one(
                                    "first_command", NUMBER, m -> m.commands().first()),
                            fields.list("commands", COMMAND, m -> m.commands().items()))));

    private static final FieldType<Entity> ENTITY = message(
            "Entity",
            "A player, a coin or a unit. A snapshot lists them in rising order of id.",
            fields -> new Entity(
                    fields.one("id", NUMBER, Entity::id),
                    fields.one("x", NUMBER, Entity::x),
                    fields.one("y", NUMBER, Entity::y),
                    fields.one("score", NUMBER, Entity::score),
                    fields.one("hits", NUMBER, Entity::hits)));

    private static final FieldType<Entity> THING = message(
            "Thing",
            "What a snapshot lists in any game but the grid game. `kind` is a place in the game's kinds, from 1.",
            fields -> new Entity(
                    fields.one("id", NUMBER, Entity::id),
                    fields.one("x", SIGNED, Entity::x),
                    fields.one("y", SIGNED, Entity::y),
                    0,
                    0,
                    fields.one("kind", NUMBER, Entity::kind),
                    fields.list("fields", SIGNED, Entity::fields)));

    private static final FieldType<Snapshot> SNAPSHOT = message(
            "Snapshot",
            "State sync, from the server: the changes since the snapshot of tick `baseline`, or everything if that is 0.",
            fields -> snapshot(
                    fields.one("tick", NUMBER, Snapshot::tick),
                    fields.one("ack", NUMBER, Snapshot::ack),
                    fields.one("baseline", NUMBER, Snapshot::baseline),
                    fields.list("changed", ENTITY, m -> withKinds(m, false)),
                    fields.list("removed", NUMBER, Snapshot::removed),
                    fields.one("over", FLAG, Snapshot::over),
                    fields.one("pace", NUMBER, Snapshot::pace),
                    fields.list("things", THING, m -> withKinds(m, true)),
                    fields.one("last_inputs", INPUTS, Snapshot::lastInputs)));

    private static final FieldType<HashReport> HASH_REPORT = message(
            "HashReport",
            "A hash of a frame, and the lowest-numbered player who reported it.",
            fields -> new HashReport(
                    fields.one("player", NUMBER, HashReport::player), fields.one("hash", HASH, HashReport::hash)));

    private static final FieldType<List<HashReport>> HASH_ROW = message(
            "HashRow",
            "The different hashes that were reported for one frame.",
            fields -> fields.list("reports", HASH_REPORT, row -> row));

    private static final FieldType<RelayUpdate> RELAY_UPDATE = message(
            "RelayUpdate",
            "Lockstep, from a relay: whole frames, each with a letter for every player, and their hashes.",
            fields -> relayUpdate(
                    fields.one("input_ack", NUMBER, RelayUpdate::inputAck),
                    new Run<>(
                            fields.one("first_frame", NUMBER, m -> m.buttons().first()),
                            fields.list("frames", PEER_INPUTS, m -> m.buttons().items())),
                    fields.one("hash_ack", NUMBER, RelayUpdate::hashAck),
                    new Run<>(
                            fields.one("first_hash", NUMBER, m -> m.hashes().first()),
                            fields.list("hashes", HASH_ROW, m -> m.hashes().items()))));

    private static final FieldType<StateRequest> STATE_REQUEST = message(
            "StateRequest",
            "Lockstep: asks a peer for one piece of its state of frame `since` or later. A latecomer says 0.",
            fields -> new StateRequest(
                    fields.one("from", NUMBER, StateRequest::from),
                    fields.one("to", NUMBER, StateRequest::to),
                    fields.one("since", NUMBER, StateRequest::since),
                    fields.one("piece", NUMBER, StateRequest::piece),
                    fields.one("last_resort", FLAG, StateRequest::lastResort)));

    private static final FieldType<StatePiece> STATE_PIECE = message(
            "StatePiece",
            "Lockstep: some things of a confirmed frame. Piece 0 also says when each seat joined and left, or 0.",
            fields -> new StatePiece(
                    fields.one("from", NUMBER, StatePiece::from),
                    fields.one("to", NUMBER, StatePiece::to),
                    fields.one("frame", NUMBER, StatePiece::frame),
                    fields.one("piece", NUMBER, StatePiece::piece),
                    fields.one("pieces", NUMBER, StatePiece::pieces),
                    fields.list("things", THING, StatePiece::things),
                    fields.list("joined_in", NUMBER, StatePiece::joinedIn),
                    fields.list("left_in", NUMBER, StatePiece::leftIn)));

    private static final FieldType<JoinRequest> JOIN_REQUEST = message(
            "JoinRequest",
            "Lockstep: a latecomer asks a player to announce it. That player then sends an input such as +3R.",
            fields -> new JoinRequest(
                    fields.one("from", NUMBER, JoinRequest::from), fields.one("to", NUMBER, JoinRequest::to)));

    /** The outermost message. It reads as empty if the bytes hold none of the kinds. */
    static final FieldType<Optional<Message>> ROOT = message(
            "Message",
            "A game message under codec = \"protobuf\". Inputs are their letters: S, U, D, L, R, F, J, and X to leave. Several at once, or an aim, look like (RF@90).",
            fields -> kind(fields, "peer_update", PEER_UPDATE, PeerUpdate.class)
                    .or(() -> kind(fields, "client_inputs", CLIENT_INPUTS, ClientInputs.class))
                    .or(() -> kind(fields, "snapshot", SNAPSHOT, Snapshot.class))
                    .or(() -> kind(fields, "relay_update", RELAY_UPDATE, RelayUpdate.class))
                    .or(() -> kind(fields, "state_request", STATE_REQUEST, StateRequest.class))
                    .or(() -> kind(fields, "state_piece", STATE_PIECE, StatePiece.class))
                    .or(() -> kind(fields, "join_request", JOIN_REQUEST, JoinRequest.class)));

    private Schema() {}

    // These take their arguments in the order of the fields on the wire.

    private static PeerUpdate peerUpdate(int inputAck, Run<Integer> inputs, int hashAck, Run<Long> hashes) {
        return new PeerUpdate(inputAck, hashAck, inputs, hashes);
    }

    private static RelayUpdate relayUpdate(
            int inputAck, Run<List<Integer>> frames, int hashAck, Run<List<HashReport>> hashes) {
        return new RelayUpdate(inputAck, hashAck, frames, hashes);
    }

    private static Snapshot snapshot(
            int tick,
            int ack,
            int baseline,
            List<Entity> ofGrid,
            List<Integer> removed,
            boolean over,
            int pace,
            List<Entity> things,
            List<Integer> lastInputs) {
        return new Snapshot(tick, ack, baseline, things.isEmpty() ? ofGrid : things, removed, over, pace, lastInputs);
    }

    private static List<Entity> withKinds(Snapshot snapshot, boolean wanted) {
        return snapshot.changed().stream()
                .filter(entity -> (entity.kind() != 0) == wanted)
                .toList();
    }

    /** Declares a field that is set only when the message is of this kind. */
    private static <K extends Message> Optional<Message> kind(
            Fields<Optional<Message>> fields, String name, FieldType<K> type, Class<K> kind) {
        return fields.optional(name, type, any -> any.filter(kind::isInstance).map(kind::cast))
                .map(message -> message);
    }
}
