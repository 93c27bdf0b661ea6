package synclab.core;

import synclab.core.internal.SharedMachine;

/**
 * A player's machine that also runs the relay or the server. The others reach that relay or server, the hub, at the
 * hosting player's address. The host's own messages cross no network, which is its advantage.
 */
public final class HostingPlayer implements Node {
    /** The player who hosts. */
    public static final int ADDRESS = 1;

    private final Node hub;
    private final Probe hubProbe;
    private final Node player;

    public HostingPlayer(Node hub, Probe hubProbe, Node player) {
        this.hub = hub;
        this.hubProbe = hubProbe;
        this.player = player;
    }

    @Override
    public void onMessage(Host host, int from, byte[] message) {
        // The host's own messages never cross the network, so one that claims its address is false.
        if (from != ADDRESS) {
            hub.onMessage(viewOf(host, true), from, message);
        }
    }

    @Override
    public void onTick(Host host) {
        hub.onTick(viewOf(host, true));
        player.onTick(viewOf(host, false));
    }

    private Host viewOf(Host machine, boolean forHub) {
        return new SharedMachine(machine, ADDRESS, hub, hubProbe, player, forHub);
    }
}
