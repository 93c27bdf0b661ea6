package synclab.lockstep.internal.recovery;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import synclab.core.Host;
import synclab.core.World;
import synclab.core.internal.recovery.RecoveryMessage;
import synclab.core.internal.recovery.RecoveryMessage.JoinRequest;
import synclab.core.internal.recovery.RecoveryMessage.StatePiece;
import synclab.core.internal.recovery.RecoveryMessage.StateRequest;
import synclab.lockstep.internal.ButtonGame;
import synclab.lockstep.internal.MatchPlan;
import synclab.lockstep.internal.exchange.Courier;
import synclab.lockstep.internal.exchange.Exchange;
import synclab.lockstep.internal.exchange.LockstepFilter;
import synclab.lockstep.internal.roster.PlayerRoster;

/** A running peer's part in recovery: it gives its state to those who ask, announces latecomers, and repairs itself. */
public final class PeerRecovery {
    private final int self;
    private final Exchange exchange;
    private final LockstepFilter filter;
    private final Courier courier;
    private final StateDonor donor;
    private final JoinRequests joins;
    private final @Nullable Resync resync;
    private final Consumer<StateRequest> requests = this::post;

    /** With no resync and no latecomer, the filter refuses every request for a state. */
    private final boolean mayBeAsked;

    private int framesConfirmed;

    public PeerRecovery(
            MatchPlan plan,
            int self,
            PlayerRoster roster,
            Exchange exchange,
            ButtonGame game,
            StatePacker packer,
            Checkpoint start) {
        this.self = self;
        this.exchange = exchange;
        this.filter = new LockstepFilter(plan);
        this.courier = new Courier(plan.codec());
        this.donor = new StateDonor(plan, self, roster, packer, start);
        this.joins = new JoinRequests(plan, self, roster);
        this.resync = plan.resyncs() ? new Resync(plan, self, roster, game, packer, start.frame()) : null;
        this.mayBeAsked = plan.resyncs() || !plan.latecomers().seats().isEmpty();
        this.framesConfirmed = start.frame();
    }

    public void receive(Host host, int address, RecoveryMessage message) {
        if (!filter.admits(message) || message.to() != self || !exchange.mayCarry(address, message.from())) {
            return;
        }
        if (message instanceof StateRequest request) {
            // The answer goes back the way that the request came, which is the only way that a latecomer knows.
            donor.answer(request).ifPresent(piece -> courier.post(address, piece));
        } else if (message instanceof JoinRequest request) {
            joins.receive(request);
        } else if (message instanceof StatePiece piece && resync != null) {
            resync.receive(host, piece);
        }
    }

    /** The input that this peer sends for a frame. It is the player's key, and may also announce a latecomer. */
    public int announceIn(int frame, int input) {
        return joins.announceIn(frame, input);
    }

    /** Asks to be admitted, if this peer is a late player and the game has frames left for it. */
    public void askToJoin(Host host) {
        joins.ask(host.nowMicros(), framesConfirmed).ifPresent(this::post);
    }

    public void confirmed(int frame, List<Integer> inputs, World world) {
        framesConfirmed = frame;
        if (mayBeAsked) {
            donor.confirmed(frame, world);
        }
        if (resync != null) {
            resync.confirmed(inputs);
        }
    }

    /** What to give each batch that has been compared. Without resync there is no vote, and it does nothing. */
    public Consumer<Comparison> voteCounter(Host host) {
        Resync voter = resync;
        return voter == null ? batch -> {} : batch -> voter.compared(host, batch);
    }

    /** The world that replaces this peer's newest confirmed one, if a repair is ready in this tick. */
    public Optional<World> repair(Host host) {
        Optional<World> repaired = resync == null ? Optional.empty() : resync.repair(host, requests);
        if (repaired.isPresent()) {
            donor.confirmed(framesConfirmed, repaired.get());
        }
        return repaired;
    }

    public int framesConfirmed() {
        return framesConfirmed;
    }

    public boolean isRepairing() {
        return resync != null && resync.isUnderWay();
    }

    /** Sends the tick's updates, and with them what recovery has to say. */
    public void sendWithUpdates(Host host) {
        courier.reserveRoom(host);
        exchange.send(host);
        courier.send(host);
    }

    private void post(RecoveryMessage message) {
        courier.post(exchange.routeTo(message.to()), message);
    }
}
