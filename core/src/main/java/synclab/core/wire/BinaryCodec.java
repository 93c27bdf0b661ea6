package synclab.core.wire;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import synclab.core.Position;
import synclab.core.Run;
import synclab.core.internal.inputs.GridInputs;
import synclab.core.internal.recovery.RecoveryMessage;
import synclab.core.wire.Message.ClientInputs;
import synclab.core.wire.Message.PeerUpdate;
import synclab.core.wire.Message.RelayUpdate;
import synclab.core.wire.Message.Snapshot;

/**
 * The compact wire format. Numbers are varints, a list is its length and then its items, a run is its
 * first number and then a list, a u64 is eight bytes, big-endian, and signed numbers are zigzag varints.
 * {@link InputFormat} and {@link EntityFormat} have the parts, and {@link RecoveryFormat} has three more messages.
 *
 * <pre>
 * PeerUpdate    | 1 | input ack | run of inputs | hash ack | run of u64 hashes |
 * ClientInputs  | 2 | player | snapshot ack | run of commands |
 * Snapshot      | 3 | tick | ack | baseline | entities | removed ids | flags | pace | last inputs |
 * RelayUpdate   | 4 | input ack | run of lists of inputs | hash ack | run of lists of (player, u64 hash) |
 *
 * command       | input, plus 128 if more follows | 1: claim + 2: aim | x, y | from tick, to tick, permille |
 * flags         | 1: over + 2: a pace follows + 4: last inputs follow |
 * </pre>
 *
 * <p>A snapshot whose entities have kinds, as in any game but the grid game, is of type 5.
 */
final class BinaryCodec implements Codec {
    private static final int PEER_UPDATE = 1;
    private static final int CLIENT_INPUTS = 2;
    private static final int SNAPSHOT = 3;
    private static final int RELAY_UPDATE = 4;
    private static final int SNAPSHOT_OF_THINGS = 5;

    private static final int MORE = 0x80;
    private static final int CLAIM = 1;
    private static final int AIM = 2;

    private static final int OVER = 1;
    private static final int PACED = 2;
    private static final int WITH_INPUTS = 4;

    /** By input: the command that holds nothing else. Every packet repeats several, so they are made once. */
    private static final Command[] BARE_COMMANDS = IntStream.rangeClosed(0, GridInputs.ALL_BUTTONS)
            .mapToObj(input -> new Command(input, Optional.empty(), Optional.empty()))
            .toArray(Command[]::new);

    @Override
    public byte[] encode(Message message) {
        ByteWriter out = new ByteWriter(likelyBytes(message));
        if (message instanceof PeerUpdate update) {
            out.varint(PEER_UPDATE);
            out.varint(update.inputAck());
            out.varint(update.buttons().first());
            InputFormat.writeOfPeers(out, update.buttons().items());
            out.varint(update.hashAck());
            out.varint(update.hashes().first());
            writeHashes(out, update.hashes().items());
        } else if (message instanceof ClientInputs inputs) {
            out.varint(CLIENT_INPUTS);
            out.varint(inputs.player());
            out.varint(inputs.snapshotAck());
            out.varint(inputs.commands().first());
            writeCommands(out, inputs.commands().items());
        } else if (message instanceof Snapshot snapshot) {
            writeSnapshot(out, snapshot);
        } else if (message instanceof RelayUpdate update) {
            out.varint(RELAY_UPDATE);
            out.varint(update.inputAck());
            out.varint(update.buttons().first());
            out.list(update.buttons().items(), InputFormat::writeOfPeers);
            out.varint(update.hashAck());
            out.varint(update.hashes().first());
            out.list(update.hashes().items(), (same, row) -> out.list(row, BinaryCodec::writeReport));
        } else if (message instanceof RecoveryMessage recovery) {
            RecoveryFormat.write(out, recovery);
        } else {
            throw new IllegalArgumentException(
                    "No codec knows " + message.getClass().getName());
        }
        return out.toBytes();
    }

    @Override
    public Optional<Message> decode(byte[] bytes) {
        try {
            ByteReader in = new ByteReader(bytes);
            Message message = readMessage(in);
            in.expectEnd();
            return Optional.of(message);
        } catch (MalformedMessage e) {
            return Optional.empty();
        }
    }

    @Override
    public List<Label> describe(byte[] bytes) {
        return ByteReader.labels(bytes, BinaryCodec::readMessage);
    }

    /** A guess at a message's size. The right size saves a copy, and any other does no harm. */
    private static int likelyBytes(Message message) {
        if (message instanceof PeerUpdate update) {
            return 1
                    + ByteWriter.varintBytes(update.inputAck())
                    + bytesOf(update.buttons(), 1)
                    + ByteWriter.varintBytes(update.hashAck())
                    + bytesOf(update.hashes(), Long.BYTES);
        } else if (message instanceof ClientInputs inputs) {
            return 2 + ByteWriter.varintBytes(inputs.snapshotAck()) + bytesOf(inputs.commands(), 1);
        }
        if (message instanceof Snapshot snapshot) {
            return 3
                    + ByteWriter.varintBytes(snapshot.tick())
                    + ByteWriter.varintBytes(snapshot.ack())
                    + ByteWriter.varintBytes(snapshot.baseline())
                    + EntityFormat.likelyBytes(snapshot.changed());
        }
        return 128;
    }

    private static int bytesOf(Run<?> run, int bytesPerItem) {
        int count = run.items().size();
        return ByteWriter.varintBytes(run.first()) + ByteWriter.varintBytes(count) + count * bytesPerItem;
    }

    private static Message readMessage(ByteReader in) {
        return switch (in.varint("type")) {
            case PEER_UPDATE -> {
                in.explain("peer update");
                int inputAck = in.varint("input_ack");
                Run<Integer> inputs = new Run<>(in.varint("first_frame"), InputFormat.readOfPeers(in));
                yield new PeerUpdate(
                        inputAck, in.varint("hash_ack"), inputs, new Run<>(in.varint("first_hash"), readHashes(in)));
            }
            case CLIENT_INPUTS -> {
                in.explain("client inputs");
                yield new ClientInputs(
                        in.varint("player"),
                        in.varint("snapshot_ack"),
                        new Run<>(in.varint("first_command"), readCommands(in)));
            }
            case SNAPSHOT -> {
                in.explain("snapshot");
                yield readSnapshot(in, false);
            }
            case SNAPSHOT_OF_THINGS -> {
                in.explain("snapshot of things");
                yield readSnapshot(in, true);
            }
            case RELAY_UPDATE -> {
                in.explain("relay update");
                int inputAck = in.varint("input_ack");
                Run<List<Integer>> frames =
                        new Run<>(in.varint("first_frame"), in.list("frames", InputFormat::readOfPeers));
                yield new RelayUpdate(
                        inputAck,
                        in.varint("hash_ack"),
                        frames,
                        new Run<>(
                                in.varint("first_hash"),
                                in.list("hashes", same -> in.list("reports", BinaryCodec::readReport))));
            }
            case RecoveryFormat.STATE_REQUEST -> RecoveryFormat.readStateRequest(in);
            case RecoveryFormat.STATE_PIECE -> RecoveryFormat.readStatePiece(in);
            case RecoveryFormat.JOIN_REQUEST -> RecoveryFormat.readJoinRequest(in);
            default -> throw new MalformedMessage("unknown message type");
        };
    }

    private static void writeSnapshot(ByteWriter out, Snapshot snapshot) {
        boolean hasKinds = EntityFormat.haveKinds(snapshot.changed());
        boolean hasInputs = !snapshot.lastInputs().isEmpty();
        out.varint(hasKinds ? SNAPSHOT_OF_THINGS : SNAPSHOT);
        out.varint(snapshot.tick());
        out.varint(snapshot.ack());
        out.varint(snapshot.baseline());
        EntityFormat.writeAll(out, snapshot.changed(), hasKinds);
        writeIds(out, snapshot.removed());
        out.varint((snapshot.over() ? OVER : 0) | (snapshot.pace() == 0 ? 0 : PACED) | (hasInputs ? WITH_INPUTS : 0));
        if (snapshot.pace() != 0) {
            out.varint(snapshot.pace());
        }
        if (hasInputs) {
            InputFormat.writeAll(out, snapshot.lastInputs());
        }
    }

    private static Snapshot readSnapshot(ByteReader in, boolean hasKinds) {
        int tick = in.varint("tick");
        int ack = in.varint("ack");
        int baseline = in.varint("baseline");
        List<Entity> changed = EntityFormat.readAll(in, hasKinds);
        List<Integer> removed = readIds(in);
        int flags = in.varint("over");
        boolean paced = (flags & PACED) != 0;
        boolean hasInputs = (flags & WITH_INPUTS) != 0;
        if (paced || hasInputs) {
            in.explain(
                    (flags & OVER) + (paced ? ", and a pace follows" : "") + (hasInputs ? ", and inputs follow" : ""));
        }
        int pace = paced ? in.varint("pace") : 0;
        List<Integer> lastInputs = hasInputs ? InputFormat.readAll(in) : List.of();
        return new Snapshot(tick, ack, baseline, changed, removed, (flags & OVER) != 0, pace, lastInputs);
    }

    // Every tick's packets are made of the lists below. Each has a loop of its own, which is much faster than
    // a function called for each item.

    private static void writeIds(ByteWriter out, List<Integer> ids) {
        out.varint(ids.size());
        for (int i = 0; i < ids.size(); i++) {
            out.varint(ids.get(i));
        }
    }

    private static List<Integer> readIds(ByteReader in) {
        int count = in.count("removed");
        if (count == 0) {
            return List.of();
        }
        List<Integer> ids = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            ids.add(in.varint("id"));
        }
        return ids;
    }

    private static void writeHashes(ByteWriter out, List<Long> hashes) {
        out.varint(hashes.size()).u64s(hashes);
    }

    private static List<Long> readHashes(ByteReader in) {
        return new LongList(in.u64s("hash", in.count("hashes")));
    }

    private static void writeCommands(ByteWriter out, List<Command> commands) {
        out.varint(commands.size());
        for (int i = 0; i < commands.size(); i++) {
            writeCommand(out, commands.get(i));
        }
    }

    private static List<Command> readCommands(ByteReader in) {
        Command[] commands = new Command[in.count("commands")];
        for (int i = 0; i < commands.length; i++) {
            commands[i] = readCommand(in);
        }
        return Arrays.asList(commands);
    }

    private static void writeCommand(ByteWriter out, Command command) {
        int parts = (command.claim().isPresent() ? CLAIM : 0) | (command.aim().isPresent() ? AIM : 0);
        InputFormat.write(out, command.buttons(), parts == 0 ? 0 : MORE);
        if (parts != 0) {
            writeParts(out.u8(parts), command);
        }
    }

    private static void writeParts(ByteWriter out, Command command) {
        command.claim().ifPresent(claim -> out.varint(claim.x()).varint(claim.y()));
        command.aim()
                .ifPresent(
                        aim -> out.varint(aim.fromTick()).varint(aim.toTick()).varint(aim.permille()));
    }

    private static Command readCommand(ByteReader in) {
        int head = in.u8("input");
        int input = InputFormat.read(in, head & ~MORE);
        int parts = (head & MORE) == 0 ? 0 : in.u8("parts");
        if (parts == 0 && input < BARE_COMMANDS.length) {
            return BARE_COMMANDS[input];
        }
        return new Command(
                input,
                (parts & CLAIM) == 0 ? Optional.empty() : Optional.of(new Position(in.varint("x"), in.varint("y"))),
                (parts & AIM) == 0
                        ? Optional.empty()
                        : Optional.of(
                                new ViewTime(in.varint("from_tick"), in.varint("to_tick"), in.varint("permille"))));
    }

    private static void writeReport(ByteWriter out, HashReport report) {
        out.varint(report.player());
        out.u64(report.hash());
    }

    private static HashReport readReport(ByteReader in) {
        return new HashReport(in.varint("player"), in.u64("hash"));
    }
}
