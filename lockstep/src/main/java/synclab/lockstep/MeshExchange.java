package synclab.lockstep;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import synclab.core.Host;
import synclab.core.game.Buttons;
import synclab.core.internal.Repeats;
import synclab.core.wire.Codec;
import synclab.core.wire.HashReport;
import synclab.core.wire.Message;
import synclab.core.wire.Message.PeerUpdate;

/** Sends to every other peer directly. Cost: each peer's traffic grows with the number of players. */
final class MeshExchange implements Exchange {
    private final int self;
    private final PlayerRoster roster;
    private final Codec codec;
    private final LockstepFilter filter;
    private final Audience audience;
    private final Outbox<Integer> inputs;
    private final Outbox<Long> hashes;
    private final HashRows theirHashes;

    MeshExchange(LockstepSetup setup, int self, PlayerRoster roster) {
        this.self = self;
        this.roster = roster;
        this.codec = setup.codec();
        this.filter = new LockstepFilter(setup);
        this.audience = new Audience(roster);
        this.inputs = new Outbox<>(roster.size(), setup.history());
        this.hashes = new Outbox<>(roster.size(), setup.history());
        this.theirHashes = new HashRows(roster.size(), player -> player != self && roster.isPlaying(player));
        forget(self);
        Collections.nCopies(setup.inputDelay(), Buttons.NONE).forEach(inputs::addKnown);
    }

    @Override
    public boolean hasRoom() {
        return inputs.hasRoom() && hashes.hasRoom();
    }

    @Override
    public void addInput(int input) {
        inputs.add(input);
    }

    @Override
    public void addHash(long hash) {
        hashes.add(hash);
    }

    @Override
    public void receive(Host host, int from, Message message, Listener listener) {
        if (message instanceof PeerUpdate update && from != self && filter.admits(from, update)) {
            audience.heard(from, update);
            inputs.acknowledge(from, update.inputAck());
            hashes.acknowledge(from, update.hashAck());
            theirHashes.offer(from, update.hashes());
            listener.onInputs(host, from, update.buttons());
            if (roster.isPlaying(from)) {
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
