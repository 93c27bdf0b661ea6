package synclab.lockstep;

import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import synclab.core.Host;
import synclab.core.Node;
import synclab.core.internal.SharedMachine;
import synclab.core.internal.recovery.RecoveryMessage;
import synclab.core.wire.Message;
import synclab.core.wire.Message.PeerUpdate;
import synclab.lockstep.internal.MatchPlan;
import synclab.lockstep.internal.roster.Attendance;

/** A machine under host migration. It runs a peer, and a {@link Relay} too from the frame at which that peer hosts. */
final class PossibleHost implements Node {
    private final MatchPlan plan;
    private final int self;
    private final Node peer;
    private @Nullable Relay relay;

    /** @param peerFor builds the peer, which must call what it is given if it becomes the host */
    PossibleHost(MatchPlan plan, int self, Function<Consumer<Attendance>, Node> peerFor) {
        this.plan = plan;
        this.self = self;
        this.relay = self == plan.firstHub() ? Relay.first(plan) : null;
        this.peer = peerFor.apply(from -> relay = new Relay(plan, self, from));
    }

    @Override
    public void onMessage(Host host, int from, byte[] message) {
        // The machine's own messages never cross the network, so one that claims its address is false.
        if (from == self) {
            return;
        }
        if (relay != null && isForRelay(from, message)) {
            relay.onMessage(viewOf(host, relay, true), from, message);
        } else {
            peer.onMessage(host, from, message);
        }
    }

    @Override
    public void onTick(Host host) {
        Relay own = relay;
        if (own == null) {
            peer.onTick(host);
        } else {
            own.onTick(viewOf(host, own, true));
            peer.onTick(viewOf(host, own, false));
        }
    }

    /** What another host sends or passes on is for the peer. */
    private boolean isForRelay(int from, byte[] message) {
        Message decoded = plan.codec().decode(message).orElse(null);
        return decoded instanceof PeerUpdate
                || (decoded instanceof RecoveryMessage recovery && recovery.from() == from);
    }

    private Host viewOf(Host machine, Relay own, boolean forRelay) {
        return new SharedMachine(machine, self, own, machine.probe(), peer, forRelay);
    }
}
