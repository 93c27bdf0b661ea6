package synclab.lockstep;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import synclab.core.Host;
import synclab.core.HostingPlayer;
import synclab.core.Node;
import synclab.core.NumberedQueue;
import synclab.core.Run;
import synclab.core.game.Buttons;
import synclab.core.internal.Repeats;
import synclab.core.wire.Codec;
import synclab.core.wire.HashReport;
import synclab.core.wire.Message;
import synclab.core.wire.Message.PeerUpdate;
import synclab.core.wire.Message.RelayUpdate;

/**
 * Talks only to a {@link Relay}. Cost: an input goes there and a frame comes back, so the input delay
 * has to cover a round trip.
 */
final class StarExchange implements Exchange {
    /** The relay is the only receiver of the outboxes. */
    private static final int ONLY = 1;

    private final int self;
    private final int relay;
    private final PlayerRoster roster;
    private final Codec codec;
    private final LockstepFilter filter;
    private final Outbox<Integer> inputs = new Outbox<>(1, LockstepSetup.WINDOW);
    private final Outbox<Long> hashes = new Outbox<>(1, LockstepSetup.WINDOW);
    private final NumberedQueue<List<HashReport>> reports = new NumberedQueue<>(LockstepSetup.WINDOW);

    StarExchange(LockstepSetup setup, int self, PlayerRoster roster) {
        this.self = self;
        this.relay = setup.topology() == Topology.HOST ? HostingPlayer.ADDRESS : Node.RELAY;
        this.roster = roster;
        this.codec = setup.codec();
        this.filter = new LockstepFilter(setup);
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
        if (message instanceof RelayUpdate update && from == relay && filter.admits(update)) {
            inputs.acknowledge(ONLY, update.inputAck());
            hashes.acknowledge(ONLY, update.hashAck());
            reports.offer(update.hashes().first(), update.hashes().items());
            for (int player = 1; player <= roster.size(); player++) {
                listener.onInputs(host, player, column(update.buttons(), player));
            }
            // If the relay holds inputs that it could not put in a frame yet, this peer is that far ahead of the
            // slowest player.
            listener.onNews(
                    host,
                    ONLY,
                    update.inputAck(),
                    update.inputAck() - update.buttons().last());
        }
    }

    @Override
    public Optional<List<HashReport>> takeHashes() {
        return reports.isEmpty() ? Optional.empty() : Optional.of(reports.take());
    }

    @Override
    public void send(Host host) {
        int room = host.room(relay);
        if (room > 0 && (!roster.hasLeft(self) || inputs.owes(ONLY))) {
            host.send(relay, Repeats.encodeWithin(room, codec, LockstepSetup.WINDOW, this::update));
        }
    }

    private PeerUpdate update(int limit) {
        return new PeerUpdate(framesHeld(), reports.last(), inputs.owedTo(ONLY, limit), hashes.owedTo(ONLY, limit));
    }

    private int framesHeld() {
        int held = Integer.MAX_VALUE;
        for (int player = 1; player <= roster.size(); player++) {
            held = Math.min(held, roster.heldThrough(player));
        }
        return held;
    }

    private static Run<Integer> column(Run<List<Integer>> frames, int player) {
        List<Integer> column = new ArrayList<>(frames.items().size());
        frames.items().forEach(row -> column.add(row.get(player - 1)));
        return new Run<>(frames.first(), column);
    }
}
