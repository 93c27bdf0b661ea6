package synclab.runner;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import synclab.core.Correction;
import synclab.core.Drawing;
import synclab.core.Input;
import synclab.core.Position;
import synclab.core.Refusal;
import synclab.core.Shot;
import synclab.core.World;
import synclab.core.internal.inputs.GridInputs;
import synclab.net.Fate;
import synclab.net.NetEvent;
import synclab.net.Network;
import synclab.net.PacketId;
import synclab.net.PacketType;
import synclab.net.Transit;

/** One thing that happened at one node. A trace is these, in order of time. */
public sealed interface TraceEvent {
    long micros();

    /** The node's address. */
    int node();

    /** {@code buttons} is the input, packed as {@link synclab.core.game.Buttons} describes. */
    record InputGiven(long micros, int node, int number, int buttons) implements TraceEvent {
        public InputGiven(long micros, int node, int number, Input input) {
            this(micros, node, number, GridInputs.pack(input));
        }

        /** The input as one of the grid game's. */
        public Input input() {
            return GridInputs.nearest(buttons);
        }
    }

    /**
     * The node stepped, and shows this world. A client's or a rollback peer's is partly a guess, and a
     * rollback peer may show the same frame again, corrected.
     */
    record Frame(long micros, int node, int frame, World world) implements TraceEvent {}

    /** The node could not advance. It is a {@code stall} if the player had inputs left to give. */
    record Wait(long micros, int node, int frame, List<Integer> waitingFor, boolean stall) implements TraceEvent {}

    /** One frame or input that was run again. The {@link Rollback} or {@link Corrected} that it is part of follows. */
    record Replayed(long micros, int node, World before, World after) implements TraceEvent {}

    record ShotJudged(long micros, int node, Shot shot) implements TraceEvent {}

    /** The node sent a packet. It has no arrivals if it is lost, and two if it is duplicated. */
    record Packet(
            long micros,
            int node,
            int to,
            int bytes,
            List<Long> arrivalMicros,
            int index,
            Optional<PacketType> type,
            Fate fate)
            implements TraceEvent {
        public static Packet of(Transit packet) {
            return new Packet(
                    packet.micros(),
                    packet.from(),
                    packet.to(),
                    packet.bytesOnWire(),
                    Arrays.stream(packet.arrivalMicros()).boxed().toList(),
                    packet.index(),
                    packet.type(),
                    packet.fate());
        }

        /** What to inspect it or drop it by. */
        public PacketId id() {
            return new PacketId(Network.slot(node), Network.slot(to), micros / 1000, index);
        }
    }

    /** Something happened in the network code under the node. */
    record Net(long micros, int node, NetEvent event) implements TraceEvent {}

    /** The node took this rewritten or replayed packet for real. */
    record Fooled(long micros, int node, Packet packet) implements TraceEvent {}

    /** One of the echo engine's messages came back. */
    record Echoed(long micros, int node, int number, long roundTripMicros) implements TraceEvent {}

    /** A spectator now shows the game as it stood when it arrived, at this cost. */
    record CaughtUp(long micros, int node, long millis, int frames, long bytes) implements TraceEvent {}

    /** An event that has no record of its own here. Its name and fields are those of the trace's JSON, in order. */
    record Named(long micros, int node, String name, Map<String, Long> fields) implements TraceEvent {}

    /**
     * Why the event just before this one happened: a {@link Wait} that is a stall, a {@link Corrected}, a
     * {@link Rollback}, or the {@link Named} event {@code world_repaired}. The reason and the facts are named as in the trace's JSON.
     */
    record Cause(long micros, int node, String reason, Map<String, Long> facts) implements TraceEvent {}

    /** What only lockstep and rollback peers report. */
    sealed interface OfPeer extends TraceEvent {}

    /** The peer now holds another player's inputs up to this frame. */
    record InputsReceived(long micros, int node, int player, int throughFrame) implements OfPeer {}

    /** The frame has run with everyone's real inputs, which {@code buttons} holds packed. */
    record Confirmed(long micros, int node, int frame, long hash, List<Integer> buttons) implements OfPeer {
        public Confirmed(long micros, int node, int frame, List<Input> inputs, long hash) {
            this(micros, node, frame, hash, GridInputs.pack(inputs));
        }

        /** The inputs as the grid game's. */
        public List<Input> inputs() {
            return GridInputs.nearest(buttons);
        }
    }

    record HashCheck(long micros, int node, int frame, boolean matched) implements OfPeer {}

    /** After a failed self-test, {@code peer} is the node itself. */
    record Desync(long micros, int node, int frame, long hash, int peer, long peerHash) implements OfPeer {}

    record Diagnosed(long micros, int node, Diagnosis diagnosis) implements OfPeer {}

    record Rollback(long micros, int node, int firstFrame, int depth, World before, World after) implements OfPeer {}

    record Slowed(long micros, int node, int lead) implements OfPeer {}

    record DelayChanged(long micros, int node, int inputDelay, long roundTripMicros) implements OfPeer {}

    // What only clients report.

    record Snapshot(long micros, int node, int tick, int ack, World world) implements TraceEvent {}

    record PredictionCheck(long micros, int node, int ack, Position predicted, Position authoritative)
            implements TraceEvent {
        public int error() {
            return predicted.distanceTo(authoritative);
        }
    }

    record Corrected(long micros, int node, Correction correction) implements TraceEvent {}

    record Drew(long micros, int node, Drawing drawing) implements TraceEvent {}

    // What only the server reports.

    record InputApplied(long micros, int node, int player, int number) implements TraceEvent {}

    record InputsHeld(long micros, int node, int player, int count, boolean starved) implements TraceEvent {}

    record Refused(long micros, int node, int sender, int number, Refusal reason) implements TraceEvent {}

    /** The server applied a move that it had this reason to refuse. */
    record IllegalMove(long micros, int node, int player, int number, int sender, Refusal reason)
            implements TraceEvent {}

    record SnapshotSent(long micros, int node, int to, int baseline, int entities, int bytes) implements TraceEvent {}
}
