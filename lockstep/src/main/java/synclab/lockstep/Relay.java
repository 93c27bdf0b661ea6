package synclab.lockstep;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import synclab.core.Host;
import synclab.core.Node;
import synclab.core.internal.CauseProbe;
import synclab.core.internal.Repeats;
import synclab.core.wire.Codec;
import synclab.core.wire.HashReport;
import synclab.core.wire.Message.PeerUpdate;
import synclab.core.wire.Message.RelayUpdate;

/**
 * Assembles each frame from everyone's inputs, and broadcasts it. It runs no game and knows no position, so it is cheap
 * to host, but cannot decide which peer is right.
 */
final class Relay implements Node {
    private final Codec codec;
    private final LockstepFilter filter;
    private final ButtonGate gate;
    private final PlayerRoster roster;
    private final Audience audience;
    private final HashRows reported;
    private final Outbox<List<Integer>> frames;
    private final Outbox<List<HashReport>> hashes;

    Relay(LockstepSetup setup) {
        int players = setup.start().playerCount();
        this.codec = setup.codec();
        this.filter = new LockstepFilter(setup);
        this.gate = new WaitForAllGate(players);
        this.roster = new PlayerRoster(setup, gate);
        this.audience = new Audience(roster);
        this.reported = new HashRows(players, roster::isPlaying);
        this.frames = new Outbox<>(players, setup.history());
        this.hashes = new Outbox<>(players, setup.history());
        for (int frame = 1; frame <= setup.inputDelay(); frame++) {
            frames.addKnown(gate.takeFrame().orElseThrow());
        }
    }

    @Override
    public void onMessage(Host host, int from, byte[] message) {
        if (codec.decode(message).orElse(null) instanceof PeerUpdate update && filter.admits(from, update)) {
            audience.heard(from, update);
            roster.offer(from, update.buttons());
            reported.offer(from, update.hashes());
            frames.acknowledge(from, update.inputAck());
            hashes.acknowledge(from, update.hashAck());
            if (roster.hasLeft(from)) {
                frames.forget(from);
                hashes.forget(from);
            }
        }
    }

    @Override
    public void onTick(Host host) {
        for (int player = 1; player <= roster.size(); player++) {
            CauseProbe.of(host.probe()).relayHolds(player, roster.heldThrough(player));
        }
        addWhileReady(frames, roster.lastFrame(), () -> {
            roster.fillThrough(frames.last() + 1);
            return gate.takeFrame();
        });
        addWhileReady(hashes, frames.last(), reported::takeNext);
        for (int peer = 1; peer <= roster.size(); peer++) {
            sendTo(host, peer);
        }
    }

    private void sendTo(Host host, int peer) {
        int room = host.room(peer);
        if (room > 0 && audience.takeTurn(peer)) {
            host.send(
                    peer, Repeats.encodeWithin(room, codec, audience.limitFor(peer), limit -> updateFor(peer, limit)));
        }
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
