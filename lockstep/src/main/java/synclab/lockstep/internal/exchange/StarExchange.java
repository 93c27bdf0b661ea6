package synclab.lockstep.internal.exchange;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import synclab.core.Host;
import synclab.core.NumberedQueue;
import synclab.core.Run;
import synclab.core.internal.Repeats;
import synclab.core.wire.HashReport;
import synclab.core.wire.Message;
import synclab.core.wire.Message.RelayUpdate;
import synclab.lockstep.internal.MatchPlan;
import synclab.lockstep.internal.roster.PlayerRoster;

/**
 * Talks only to a relay. Cost: an input goes there and a frame comes back, so the input delay
 * has to cover a round trip.
 *
 * <p>Under host migration the frame in which the host leaves is the last that it assembles. That frame also decides the
 * new host, which assembles the rest. A peer keeps each input until it has come back in a frame, and gives the new host
 * those that have not. It stays in touch with the old host until the hashes of the old host's frames are all compared.
 *
 * <p>Invariant: every frame has exactly one host, and an input's frame is fixed when it is given. So no input is lost,
 * and none runs twice.
 */
public final class StarExchange implements Exchange {
    /** The listener knows every hub by this number, so that a new host's news replaces the old one's. */
    private static final int THE_HUB = 1;

    private final MatchPlan plan;
    private final int self;
    private final PlayerRoster roster;
    private final LockstepFilter filter;
    /** One for each hub that this peer has had, with the present one last. */
    private final List<HubLink> links = new ArrayList<>(1);

    private final NumberedQueue<List<HashReport>> reports = new NumberedQueue<>(MatchPlan.WINDOW);
    /** Under host migration: this peer's inputs that are in no frame yet. */
    private final NumberedQueue<Integer> unassembled = new NumberedQueue<>(MatchPlan.WINDOW);

    private HubLink current;

    /** The peer starts after frame {@code framesSkipped}, and the roster knows nothing beyond it. */
    public StarExchange(MatchPlan plan, int self, PlayerRoster roster, int framesSkipped) {
        this.plan = plan;
        this.self = self;
        this.roster = roster;
        this.filter = new LockstepFilter(plan);
        int hub = plan.firstHub();
        while (plan.migrates() && successorOf(roster, hub).isPresent()) {
            hub = successorOf(roster, hub).getAsInt();
        }
        this.current = new HubLink(hub, plan.inputDelay());
        links.add(current);
        reports.skipThrough(plan.batchesThrough(framesSkipped));
    }

    @Override
    public boolean hasRoom() {
        for (HubLink link : links) {
            if (!link.hasRoom()) {
                return false;
            }
        }
        return !unassembled.isFull();
    }

    /** An old host is sent inputs too, though it has no frame for them, so that it never waits for one who has left. */
    @Override
    public void addInput(int frame, int input) {
        for (HubLink link : links) {
            link.inputs.addAt(frame, input);
        }
        if (plan.migrates()) {
            if (frame > unassembled.last() + 1) {
                unassembled.skipThrough(frame - 1);
            }
            unassembled.add(input);
        }
    }

    @Override
    public void addHash(int batch, long hash) {
        for (HubLink link : links) {
            if (batch <= link.lastBatch) {
                link.hashes.addAt(batch, hash);
                return;
            }
        }
    }

    @Override
    public void receive(Host host, int from, Message message, Listener listener) {
        HubLink link = linkTo(from);
        if (link == null || !(message instanceof RelayUpdate update) || !filter.admits(update)) {
            return;
        }
        link.acknowledge(update);
        reports.offer(update.hashes().first(), update.hashes().items());
        for (int player = 1; player <= roster.size(); player++) {
            listener.onInputs(host, player, column(update.buttons(), player));
        }
        if (link == current) {
            // If the relay holds inputs that it could not put in a frame yet, this peer is that far ahead of the
            // slowest player.
            int lead = update.inputAck() - update.buttons().last();
            listener.onNews(host, THE_HUB, update.inputAck(), lead);
        }
        if (plan.migrates()) {
            link.awaitsAnswer |= !update.buttons().items().isEmpty()
                    || !update.hashes().items().isEmpty();
            followHost(host, listener);
            unassembled.discardThrough(framesHeld());
        }
    }

    @Override
    public Optional<List<HashReport>> takeHashes() {
        return reports.isEmpty() ? Optional.empty() : Optional.of(reports.take());
    }

    @Override
    public void send(Host host) {
        for (HubLink link : links) {
            boolean finished = reports.last() >= link.lastBatch;
            if (finished) {
                link.close();
            }
            int room = host.room(link.hub);
            if (room > 0 && (link.awaitsAnswer || link.owesInputs() || !(finished || roster.hasLeft(self)))) {
                link.awaitsAnswer = false;
                host.send(
                        link.hub,
                        Repeats.encodeWithin(
                                room,
                                plan.codec(),
                                MatchPlan.WINDOW,
                                limit -> link.update(framesHeld(), reports.last(), limit)));
            }
        }
    }

    @Override
    public int routeTo(int player) {
        return current.hub;
    }

    /** A latecomer knows only the first hub, so that one may pass a message on even after it has left. */
    @Override
    public boolean mayCarry(int address, int player) {
        return address == plan.firstHub() || linkTo(address) != null;
    }

    /** Turns to the new host, once every frame of the old one is held. */
    private void followHost(Host host, Listener listener) {
        int frame = roster.leftIn(current.hub);
        OptionalInt successor = successorOf(roster, current.hub);
        if (current.hasSuccessor() || frame > framesHeld() || successor.isEmpty()) {
            return;
        }
        current.lastBatch = plan.batchesThrough(frame);
        // One who leaves in a later frame must still tell the new host so, and may even be the new host until then.
        if (!roster.hasLeft(self) || roster.leftIn(self) > frame) {
            current = new HubLink(successor.getAsInt(), frame);
            links.add(current);
            for (int next = Math.max(frame + 1, unassembled.first()); next <= unassembled.last(); next++) {
                current.inputs.addAt(next, unassembled.get(next));
            }
            listener.onNewHost(host, current.hub, frame);
        }
    }

    private static OptionalInt successorOf(PlayerRoster roster, int hub) {
        return roster.hasLeft(hub) ? roster.firstToPlayAfter(roster.leftIn(hub)) : OptionalInt.empty();
    }

    private @Nullable HubLink linkTo(int address) {
        for (HubLink link : links) {
            if (link.hub == address) {
                return link;
            }
        }
        return null;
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
