package synclab.lockstep;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import synclab.core.Host;
import synclab.core.Node;
import synclab.core.internal.CauseProbe;
import synclab.core.internal.Repeats;
import synclab.core.internal.recovery.RecoveryMessage;
import synclab.core.wire.HashReport;
import synclab.core.wire.Message;
import synclab.core.wire.Message.PeerUpdate;
import synclab.core.wire.Message.RelayUpdate;
import synclab.lockstep.internal.MatchPlan;
import synclab.lockstep.internal.exchange.Audience;
import synclab.lockstep.internal.exchange.Courier;
import synclab.lockstep.internal.exchange.HashRows;
import synclab.lockstep.internal.exchange.LockstepFilter;
import synclab.lockstep.internal.exchange.Outbox;
import synclab.lockstep.internal.roster.Attendance;
import synclab.lockstep.internal.roster.PlayerRoster;

/**
 * Assembles each frame from everyone's inputs, and broadcasts it. It runs no game and knows no position, so it is cheap
 * to host, but cannot decide which peer is right. It can only count their hashes, and pass a state from one to another.
 *
 * <p>Under host migration it assembles the frames up to the one in which its host leaves, and no more. It keeps sending
 * those until everyone has them.
 */
final class Relay implements Node {
    private final MatchPlan plan;
    private final int address;
    private final int framesBefore;
    private final LockstepFilter filter;
    private final ButtonGate gate;
    private final PlayerRoster roster;
    private final Audience audience;
    private final HashRows reported;
    private final Outbox<List<Integer>> frames;
    private final Outbox<List<HashReport>> hashes;
    private final Courier courier;

    /** It assembles the frames after that of {@code from}. */
    Relay(MatchPlan plan, int address, Attendance from) {
        this.plan = plan;
        this.address = address;
        // The opening frames are empty, and everybody knows it.
        this.framesBefore = Math.max(from.frame(), plan.inputDelay());
        this.filter = new LockstepFilter(plan);
        this.gate = new WaitForAllGate(plan.seats(), framesBefore);
        this.roster = new PlayerRoster(plan, gate, from, true);
        this.audience = new Audience(roster);
        this.reported = HashRows.ofPlayers(plan, roster, from.frame(), 0);
        this.frames = new Outbox<>(plan.seats(), plan.history());
        this.hashes = new Outbox<>(plan.seats(), plan.history());
        this.courier = new Courier(plan.codec());
        frames.skipThrough(framesBefore);
        hashes.skipThrough(plan.batchesThrough(from.frame()));
        IntStream.rangeClosed(1, plan.seats()).forEach(this::forgetIfGone);
    }

    /** The one that the game begins with. */
    static Relay first(MatchPlan plan) {
        return new Relay(plan, plan.firstHub(), Attendance.opening(plan.seats()));
    }

    @Override
    public void onMessage(Host host, int from, byte[] message) {
        Message decoded = plan.codec().decode(message).orElse(null);
        if (decoded instanceof PeerUpdate update && filter.admits(from, update)) {
            audience.heard(from, update);
            roster.offer(from, update.buttons());
            reported.offer(from, update.hashes());
            frames.acknowledge(from, update.inputAck());
            hashes.acknowledge(from, update.hashAck());
            forgetIfGone(from);
        } else if (decoded instanceof RecoveryMessage passing && passing.from() == from && filter.admits(passing)) {
            courier.post(passing.to(), passing);
        }
    }

    @Override
    public void onTick(Host host) {
        for (int player = 1; player <= roster.size() && !hasHandedOver(); player++) {
            CauseProbe.of(host.probe()).relayHolds(player, roster.heldThrough(player));
        }
        addWhileReady(frames, lastFrame(), () -> {
            roster.fillThrough(frames.last() + 1);
            return gate.takeFrame();
        });
        addWhileReady(hashes, batchesAssembled(), reported::takeNext);
        courier.reserveRoom(host);
        for (int peer = 1; peer <= roster.size(); peer++) {
            if (!roster.hasLeft(peer) || roster.leftIn(peer) > framesBefore) {
                sendTo(host, peer);
            }
        }
        courier.send(host);
    }

    private void sendTo(Host host, int peer) {
        int room = host.room(peer);
        if (room > 0 && takeTurn(peer)) {
            host.send(
                    peer,
                    Repeats.encodeWithin(room, plan.codec(), audience.limitFor(peer), limit -> updateFor(peer, limit)));
        }
    }

    private boolean takeTurn(int peer) {
        boolean usual = audience.takeTurn(peer);
        if (plan.migrates() && roster.hasLeft(peer)) {
            return usual || frames.owes(peer);
        }
        return hasHandedOver() ? audience.hasHeard(peer) && (frames.owes(peer) || hashes.owes(peer)) : usual;
    }

    /**
     * Under host migration, one who leaves is sent every frame up to its last. The host may leave before that, and the
     * player must then tell the new host too.
     */
    private void forgetIfGone(int player) {
        if (roster.hasLeft(player)) {
            hashes.forget(player);
            if (!plan.migrates() || frames.hasDelivered(player, roster.leftIn(player))) {
                frames.forget(player);
            }
        }
    }

    /** The last frame that this relay assembles. */
    private int lastFrame() {
        return plan.migrates() && roster.hasLeft(address) ? roster.leftIn(address) : roster.lastFrame();
    }

    private boolean hasHandedOver() {
        return frames.last() == lastFrame() && lastFrame() < roster.lastFrame();
    }

    /** The game's last batch may be short. A batch that a change of host cuts in two belongs to the new host. */
    private int batchesAssembled() {
        return frames.last() == roster.lastFrame() ? plan.batchOf(frames.last()) : plan.batchesThrough(frames.last());
    }

    private RelayUpdate updateFor(int peer, int limit) {
        return new RelayUpdate(
                roster.heldThrough(peer),
                reported.heldThrough(peer),
                frames.owedTo(peer, limit),
                hashes.owedTo(peer, limit));
    }

    private static <T> void addWhileReady(Outbox<T> outbox, int lastFrame, Supplier<Optional<T>> next) {
        while (outbox.last() < lastFrame && outbox.hasRoom()) {
            Optional<T> row = next.get();
            if (row.isEmpty()) {
                return;
            }
            outbox.add(row.get());
        }
    }
}
