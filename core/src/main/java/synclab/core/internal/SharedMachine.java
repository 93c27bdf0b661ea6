package synclab.core.internal;

import synclab.core.Host;
import synclab.core.Node;
import synclab.core.Probe;

/**
 * A machine that runs both a player and a hub, as one of the two sees it. What either sends to the machine's own
 * address goes straight to the other. The machine's clock is the game's, so neither can change its pace.
 */
public record SharedMachine(Host machine, int address, Node hub, Probe hubProbe, Node player, boolean forHub)
        implements Host, MachineClock {
    @Override
    public long nowMicros() {
        return machine.nowMicros();
    }

    @Override
    public void send(int to, byte[] message) {
        if (to == address) {
            (forHub ? player : hub)
                    .onMessage(new SharedMachine(machine, address, hub, hubProbe, player, !forHub), address, message);
        } else {
            machine.send(to, message);
        }
    }

    @Override
    public int room(int to) {
        return to == address ? Integer.MAX_VALUE : machine.room(to);
    }

    @Override
    public long waitedMicros() {
        return MachineClock.of(machine).waitedMicros();
    }

    @Override
    public Probe probe() {
        return forHub ? hubProbe : machine.probe();
    }
}
