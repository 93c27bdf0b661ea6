package synclab.core.wire;

import java.util.List;
import synclab.core.Input;
import synclab.core.Run;
import synclab.core.internal.inputs.GridInputs;

/** Everything that one node can tell another. */
public sealed interface Message {
    /** A message whose form is promised to nobody, such as those that carry a state between lockstep peers. */
    non-sealed interface Extension extends Message {}

    /**
     * Lockstep, from a peer to a peer or a relay. It repeats all that the receiver has not
     * acknowledged, so a lost update costs one tick rather than a round trip.
     *
     * @param inputAck the sender has received the receiver's inputs up to this frame
     * @param hashAck the same for hashes
     * @param buttons the inputs, packed as {@link synclab.core.game.Buttons} describes
     */
    record PeerUpdate(int inputAck, int hashAck, Run<Integer> buttons, Run<Long> hashes) implements Message {
        public PeerUpdate(int inputAck, Run<Input> inputs, int hashAck, Run<Long> hashes) {
            this(inputAck, hashAck, GridInputs.pack(inputs), hashes);
        }

        /** The inputs as the grid game's. */
        public Run<Input> inputs() {
            return GridInputs.nearest(buttons);
        }
    }

    /**
     * Lockstep, from a relay to a peer, repeated in the same way.
     *
     * @param buttons every player's packed input for each frame
     * @param hashes the different hashes that were reported for each frame: one, in a healthy game
     */
    record RelayUpdate(int inputAck, int hashAck, Run<List<Integer>> buttons, Run<List<HashReport>> hashes)
            implements Message {
        public RelayUpdate(int inputAck, Run<List<Input>> frames, int hashAck, Run<List<HashReport>> hashes) {
            this(
                    inputAck,
                    hashAck,
                    new Run<>(
                            frames.first(),
                            frames.items().stream().map(GridInputs::pack).toList()),
                    hashes);
        }

        /** The inputs as the grid game's. */
        public Run<List<Input>> frames() {
            return new Run<>(
                    buttons.first(),
                    buttons.items().stream().map(GridInputs::nearest).toList());
        }
    }

    /**
     * State sync, client to server: every input that no snapshot has acknowledged yet.
     *
     * @param player who the sender says it is
     * @param snapshotAck the tick of the newest snapshot that it holds
     */
    record ClientInputs(int player, int snapshotAck, Run<Command> commands) implements Message {}

    /**
     * State sync, server to client.
     *
     * @param ack the last of the receiver's inputs that was applied to this world, not merely received
     * @param baseline the tick of the snapshot that the changes apply to; 0 stands for an empty world
     * @param changed in rising order of id, as is {@code removed}
     * @param over whether the game has ended because its host left
     * @param pace how fast the receiver should tick, in hundredths of a percent of its own rate; 0 if it is not steered
     * @param lastInputs each player's last applied input, packed; empty unless the receiver predicts the whole world
     */
    record Snapshot(
            int tick,
            int ack,
            int baseline,
            List<Entity> changed,
            List<Integer> removed,
            boolean over,
            int pace,
            List<Integer> lastInputs)
            implements Message {
        /** A snapshot that holds no inputs. */
        public Snapshot(
                int tick, int ack, int baseline, List<Entity> changed, List<Integer> removed, boolean over, int pace) {
            this(tick, ack, baseline, changed, removed, over, pace, List.of());
        }

        /** A snapshot that does not steer its receiver's clock. */
        public Snapshot(int tick, int ack, int baseline, List<Entity> changed, List<Integer> removed, boolean over) {
            this(tick, ack, baseline, changed, removed, over, 0);
        }
    }
}
