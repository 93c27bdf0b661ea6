package synclab.lockstep.internal.exchange;

import java.util.List;
import java.util.Optional;
import synclab.core.Host;
import synclab.core.Run;
import synclab.core.wire.HashReport;
import synclab.core.wire.Message;

/** Carries one peer's inputs and hashes to the others, and theirs back, over some {@link Topology}. */
public interface Exchange {
    /** Is told what each received message contains. */
    interface Listener {
        void onInputs(Host host, int player, Run<Integer> inputs);

        /**
         * Another node has received this peer's inputs up to frame {@code inputAck}, and this peer is {@code lead}
         * frames ahead of it.
         */
        void onNews(Host host, int node, int inputAck, int lead);

        /** The host left in this frame, and the frames after it come from that player. */
        void onNewHost(Host host, int player, int frame);
    }

    /** Whether one more input and one more hash can be kept until they are acknowledged. */
    boolean hasRoom();

    void addInput(int frame, int input);

    void addHash(int batch, long hash);

    void receive(Host host, int from, Message message, Listener listener);

    /** The others' hashes of the next batch of frames to be compared, or empty if they are still on the way. */
    Optional<List<HashReport>> takeHashes();

    /**
     * Sends this tick's updates. It is called even when the peer is stalled or finished, because the packet that
     * someone is waiting for may have been lost.
     */
    void send(Host host);

    /** The address at which a message for this player is handed in. */
    int routeTo(int player);

    /** Whether a message that says it is this player's could really have come from that address. */
    boolean mayCarry(int address, int player);
}
