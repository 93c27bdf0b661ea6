package synclab.statesync;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import synclab.core.Host;
import synclab.core.Refusal;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.internal.MachineClock;
import synclab.core.internal.inputs.GridInputs;
import synclab.core.wire.Message.ClientInputs;
import synclab.statesync.internal.ClockSteering;

/** The inputs that have reached a server and are not applied yet. It refuses forged ones, and says when each is due. */
final class ClientInboxes {
    private static final class Inbox {
        final InputBuffer buffer;
        final long admittedMicros;

        /** Null unless this player's clock is steered. */
        final @Nullable ClockSteering steering;

        /** The ticks that passed before the player connected, which do not count towards its speed limit. */
        int ticksMissed;

        /** The highest input that it has forged, so that each is counted once however often it is resent. */
        int forged;

        int appliedBeforeTick;
        int lastInput = Buttons.NONE;

        Inbox(InputBuffer buffer, long admittedMicros, @Nullable ClockSteering steering) {
            this.buffer = buffer;
            this.admittedMicros = admittedMicros;
            this.steering = steering;
        }
    }

    private final StateSyncSetup setup;
    private final StateSyncFilter filter;
    private final Gatekeeper gatekeeper;
    private final List<Inbox> inboxes = new ArrayList<>();
    private int tick;

    ClientInboxes(
            StateSyncSetup setup,
            StateSyncFilter filter,
            Gatekeeper gatekeeper,
            int holdTicks,
            Map<Integer, ClockSteering> steered,
            List<Long> admittedMicros) {
        this.setup = setup;
        this.filter = filter;
        this.gatekeeper = gatekeeper;
        for (int player = 1; player <= setup.start().playerCount(); player++) {
            inboxes.add(new Inbox(new InputBuffer(holdTicks), admittedMicros.get(player - 1), steered.get(player)));
        }
    }

    /** Keeps the message's new inputs. Returns the newest snapshot that the sender holds, unless the message is bad. */
    OptionalInt receive(Host host, int from, byte[] message) {
        if (!(setup.codec().decode(message).orElse(null) instanceof ClientInputs sent)
                || !filter.admits(from, sent, tick)) {
            return OptionalInt.empty();
        }
        if (gatekeeper.maySpeakFor(from, sent.player())) {
            keep(host, from, sent);
        } else {
            refuseForgery(host, from, sent);
        }
        return OptionalInt.of(sent.snapshotAck());
    }

    void beginTick(Host host, int newTick) {
        tick = newTick;
        for (Inbox inbox : inboxes) {
            inbox.ticksMissed += host.nowMicros() <= inbox.admittedMicros ? 1 : 0;
            inbox.appliedBeforeTick = inbox.buffer.taken();
            if (inbox.steering == null) {
                inbox.buffer.beginTick(tick);
            } else {
                inbox.buffer.beginSteeredTick(tick, inbox.steering.reachTicks(), inbox.ticksMissed);
                inbox.steering.update(tick, inbox.buffer.usualDelay());
            }
        }
    }

    boolean hasOneDue(int player) {
        return of(player).buffer.hasOneDue(tick);
    }

    /** Asks the gatekeeper, which takes a yes to mean that the input is then applied. */
    boolean mayApplyNext(int player) {
        return gatekeeper.admits(player, applied(player) + 1, tick - of(player).ticksMissed);
    }

    InputBuffer.Received take(int player) {
        InputBuffer.Received received = of(player).buffer.take();
        int input = received.command().buttons();
        of(player).lastInput = input == GridInputs.LEAVE ? Buttons.NONE : input;
        return received;
    }

    /** The number of the player's last applied input. */
    int applied(int player) {
        return of(player).buffer.taken();
    }

    /** The buttons that the player's last applied input held. */
    int lastInput(int player) {
        return of(player).lastInput;
    }

    /** How fast the player should tick, or 0 if it is not steered. */
    int paceOf(int player) {
        ClockSteering steering = of(player).steering;
        return steering == null ? 0 : steering.pace();
    }

    /** Tells the probe how many inputs are left at the end of a tick, and whose buffer had none to give. */
    void reportHeld(Host host, World world, boolean over) {
        for (int player = 1; player <= inboxes.size(); player++) {
            InputBuffer buffer = of(player).buffer;
            int before = of(player).appliedBeforeTick;
            boolean expected = !over && world.has(player) && before > 0 && before < setup.inputCount();
            host.probe().inputsHeld(player, buffer.held(), expected && buffer.received() == before);
        }
    }

    private void keep(Host host, int from, ClientInputs sent) {
        Inbox inbox = of(sent.player());
        InputBuffer buffer = inbox.buffer;
        int known = buffer.received();
        buffer.offer(from, sent.commands(), tick + 1);
        if (inbox.steering != null && buffer.received() > known) {
            int roundTripTicks = Math.min(buffer.taken() - (sent.commands().first() - 1), Client.MAX_PENDING_INPUTS);
            inbox.steering.arrived(buffer.received(), MachineClock.of(host).waitedMicros(), roundTripTicks);
        }
        int ticksPassed = tick + 1 - inbox.ticksMissed;
        int graceTicks = inbox.steering == null ? 0 : ClockSteering.graceTicks(ticksPassed);
        for (int number = known + 1; number <= buffer.received(); number++) {
            if (!setup.authority().hasHadTimeFor(number, ticksPassed + graceTicks)) {
                host.probe().inputRefused(from, number, Refusal.TOO_EARLY);
            }
        }
    }

    private void refuseForgery(Host host, int from, ClientInputs sent) {
        Inbox sender = of(from);
        for (int number = Math.max(sender.forged + 1, sent.commands().first());
                number <= sent.commands().last();
                number++) {
            sender.forged = number;
            host.probe().inputRefused(from, number, Refusal.FORGED);
        }
    }

    private Inbox of(int player) {
        return inboxes.get(player - 1);
    }
}
