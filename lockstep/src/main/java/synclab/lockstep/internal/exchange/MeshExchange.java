package synclab.lockstep.internal.exchange;

import java.util.List;
import java.util.Optional;
import synclab.core.Host;
import synclab.core.Run;
import synclab.core.internal.Repeats;
import synclab.core.wire.Codec;
import synclab.core.wire.HashReport;
import synclab.core.wire.Message;
import synclab.core.wire.Message.PeerUpdate;
import synclab.lockstep.internal.MatchPlan;
import synclab.lockstep.internal.roster.PlayerRoster;

/** Sends to every other peer directly. Cost: each peer's traffic grows with the number of players. */
public final class MeshExchange implements Exchange {
    private final int self;
    private final PlayerRoster roster;
    private final Codec codec;
    private final LockstepFilter filter;
    private final Audience audience;
    private final Outbox<Integer> inputs;
    private final Outbox<Long> hashes;
    private final HashRows theirHashes;
    private final boolean votes;

    /** The peer starts after frame {@code framesSkipped}. */
    public MeshExchange(MatchPlan plan, int self, PlayerRoster roster, int framesSkipped) {
        this.self = self;
        this.roster = roster;
        this.codec = plan.codec();
        this.filter = new LockstepFilter(plan);
        this.audience = new Audience(roster);
        this.inputs = new Outbox<>(roster.size(), plan.history());
        this.hashes = new Outbox<>(roster.size(), plan.history());
        // A peer's own hash matters only in a vote.
        this.votes = plan.resyncs();
        this.theirHashes = HashRows.ofPlayers(plan, roster, framesSkipped, votes ? 0 : self);
        for (int peer = 1; peer <= roster.size(); peer++) {
            if (peer == self || roster.hasLeft(peer)) {
                forget(peer);
            }
        }
        inputs.skipThrough(plan.inputDelay());
    }

    @Override
    public boolean hasRoom() {
        return inputs.hasRoom() && hashes.hasRoom();
    }

    @Override
    public void addInput(int frame, int input) {
        inputs.addAt(frame, input);
    }

    @Override
    public void addHash(int batch, long hash) {
        hashes.addAt(batch, hash);
        if (votes) {
            theirHashes.offer(self, new Run<>(batch, List.of(hash)));
        }
    }

    @Override
    public void receive(Host host, int from, Message message, Listener listener) {
        if (message instanceof PeerUpdate update && from != self && filter.admits(from, update)) {
            audience.heard(from, update);
            inputs.acknowledge(from, update.inputAck());
            hashes.acknowledge(from, update.hashAck());
            theirHashes.offer(from, update.hashes());
            listener.onInputs(host, from, update.buttons());
            // A late player says nothing about its pace until it has given an input.
            if (roster.isPlaying(from) && update.buttons().last() >= roster.joinedIn(from)) {
                // Latency makes each peer seem ahead of the other. Subtracting the two apparent leads cancels it, and
                // leaves twice the real lead.
                int ownLead = inputs.last() - roster.heldThrough(from);
                int theirLead = update.buttons().last() - update.inputAck();
                listener.onNews(host, from, update.inputAck(), (ownLead + 1 - theirLead) / 2);
            } else if (roster.hasLeft(from)) {
                forget(from);
            }
        }
    }

    @Override
    public Optional<List<HashReport>> takeHashes() {
        return theirHashes.takeNext();
    }

    @Override
    public void send(Host host) {
        for (int peer = 1; peer <= roster.size(); peer++) {
            if (peer != self) {
                sendTo(host, peer);
            }
        }
    }

    @Override
    public int routeTo(int player) {
        return player;
    }

    @Override
    public boolean mayCarry(int address, int player) {
        return address == player;
    }

    private void sendTo(Host host, int peer) {
        int room = host.room(peer);
        if (room > 0 && audience.takeTurn(peer) && hasWordFor(peer)) {
            host.send(
                    peer, Repeats.encodeWithin(room, codec, audience.limitFor(peer), limit -> updateFor(peer, limit)));
        }
    }

    private PeerUpdate updateFor(int peer, int limit) {
        return new PeerUpdate(
                roster.heldThrough(peer),
                theirHashes.heldThrough(peer),
                inputs.owedTo(peer, limit),
                hashes.owedTo(peer, limit));
    }

    /**
     * Spectators send to players only. A player who has left sends only its unacknowledged inputs, and replies to
     * others who have left.
     */
    private boolean hasWordFor(int peer) {
        if (roster.isSpectator(self)) {
            return !roster.isSpectator(peer);
        }
        return roster.isPlaying(self) || roster.hasLeft(peer) || inputs.owes(peer);
    }

    private void forget(int peer) {
        inputs.forget(peer);
        hashes.forget(peer);
    }
}
