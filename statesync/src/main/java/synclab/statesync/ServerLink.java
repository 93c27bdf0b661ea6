package synclab.statesync;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import synclab.core.Cheat;
import synclab.core.Host;
import synclab.core.NumberedQueue;
import synclab.core.Seat;
import synclab.core.World;
import synclab.core.internal.MachineClock;
import synclab.core.internal.Repeats;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.inputs.ButtonProbe;
import synclab.core.internal.inputs.GridInputs;
import synclab.core.wire.Command;
import synclab.core.wire.Entity;
import synclab.core.wire.Message;
import synclab.core.wire.Message.ClientInputs;
import synclab.core.wire.Message.Snapshot;
import synclab.core.wire.ViewTime;
import synclab.statesync.internal.ClockSteering;

/** A client's end of its talk with the server: numbered inputs go out until acknowledged, and snapshots come in. */
final class ServerLink {
    private final StateSyncSetup setup;
    private final Seat seat;
    private final EngineGame game;
    private final ButtonPredictor predictor;
    private final StateSyncFilter filter;
    private final Quantiser quantiser;
    private final CommandWriter commands;
    private final Baselines received = new Baselines();
    private final NumberedQueue<Command> pending = new NumberedQueue<>(Client.MAX_PENDING_INPUTS);

    private World confirmed;
    private int confirmedTick;
    private int pace = MachineClock.OWN_PACE;
    private boolean left;
    private boolean over;

    ServerLink(StateSyncSetup setup, Seat seat, EngineGame game, World opening, ButtonPredictor predictor) {
        this.setup = setup;
        this.seat = seat;
        this.game = game;
        this.predictor = predictor;
        this.filter = new StateSyncFilter(setup, game);
        this.quantiser = new Quantiser(setup.snapshots().quantum());
        this.commands = new CommandWriter(seat, game, setup.authority(), predictor);
        this.confirmed = opening;
    }

    /** The world of the newest snapshot. */
    World confirmed() {
        return confirmed;
    }

    boolean hasLeft() {
        return left;
    }

    /** Whether the game has ended because its host left. */
    boolean isOver() {
        return over;
    }

    boolean wantsInput() {
        return !over && pending.last() < setup.inputCountOf(seat.player());
    }

    /** Whether the next input has to wait until the server has acknowledged an earlier one. */
    boolean isFull() {
        return wantsInput() && pending.isFull();
    }

    int nextInputNumber() {
        return pending.last() + 1;
    }

    /** {@code seen} is the moment at which the player saw the others, which a shot is judged in. */
    void send(Host host, int input, ViewTime seen) {
        left = input == GridInputs.LEAVE;
        pending.add(commands.write(host, nextInputNumber(), input, seen, confirmed));
        ButtonProbe.of(host.probe()).buttonsGiven(pending.last(), input);
    }

    /**
     * Sends this tick's packet. Even with no input pending, a client sends until its first snapshot arrives, so that
     * the server learns of a spectator. With deltas it keeps sending, to acknowledge snapshots.
     */
    void endTick(Host host) {
        int room = host.room(setup.serverAddress());
        if (room > 0 && (!pending.isEmpty() || (!left && (setup.snapshots().delta() || confirmedTick == 0)))) {
            sendWithin(host, room, this::oldestInputs);
            if (seat.cheat() == Cheat.IMPERSONATE) {
                sendWithin(host, room, limit -> Impersonator.forge(oldestInputs(limit), setup));
            }
        }
    }

    /** The message's snapshot, if it is the newest yet, can be decoded, and still matters to this player. */
    Optional<Confirmed> receive(Host host, int from, byte[] message) {
        if (setup.codec().decode(message).orElse(null) instanceof Snapshot snapshot
                && snapshot.tick() > confirmedTick
                && filter.admits(from, snapshot, seat.player())) {
            return received.use(snapshot.baseline()).flatMap(baseline -> accept(host, snapshot, baseline));
        }
        return Optional.empty();
    }

    private Optional<Confirmed> accept(Host host, Snapshot snapshot, List<Entity> baseline) {
        List<Entity> packed = new Delta(snapshot.changed(), snapshot.removed()).applyTo(baseline);
        if (!filter.admitsAsWorld(packed)) {
            return Optional.empty();
        }
        if (setup.snapshots().delta()) {
            received.remember(snapshot.tick(), packed);
        }
        // The ack can exceed this player's own inputs only if someone else has forged some.
        int ack = Math.min(snapshot.ack(), pending.last());
        confirmedTick = snapshot.tick();
        over |= snapshot.over();
        pending.discardThrough(over ? pending.last() : ack);
        if (left) {
            return Optional.empty();
        }
        List<Entity> entities = quantiser.unpack(packed, seat.player());
        confirmed = game.worldOf(entities, setup.start());
        predictor.othersHold(snapshot.lastInputs());
        host.probe().snapshotAccepted(confirmedTick, ack, confirmed);
        takePace(host, snapshot.pace());
        return Optional.of(new Confirmed(confirmedTick, ack, entities, confirmed));
    }

    /** Ticks as fast as the server asks. A speed hack does not. */
    private void takePace(Host host, int asked) {
        if (asked != 0 && asked != pace && seat.cheat() != Cheat.SPEED) {
            pace = asked;
            MachineClock.of(host).setPace(pace);
            ClockSteering.PACE_CHANGED.report(host.probe(), pace);
        }
    }

    private void sendWithin(Host host, int room, IntFunction<Message> withAtMost) {
        host.send(
                setup.serverAddress(),
                Repeats.encodeWithin(room, setup.codec(), Client.MAX_PENDING_INPUTS, withAtMost));
    }

    private ClientInputs oldestInputs(int limit) {
        int snapshotAck = setup.snapshots().delta() ? confirmedTick : 0;
        return new ClientInputs(seat.player(), snapshotAck, pending.after(pending.first() - 1, limit));
    }
}
