package synclab.core;

/**
 * A player's machine that also runs the relay or the server. Everyone addresses that hub by the
 * host's number. The host's own messages cross no network, which is its advantage.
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
        // The host's own messages never come over the network.
        if (from != ADDRESS) {
            hub.onMessage(new Side(host, true), from, message);
        }
    }

    @Override
    public void onTick(Host host) {
        hub.onTick(new Side(host, true));
        player.onTick(new Side(host, false));
    }

    /** The machine, as the hub or as the player sees it. */
    private final class Side implements Host {
        private final Host machine;
        private final boolean ofHub;

        Side(Host machine, boolean ofHub) {
            this.machine = machine;
            this.ofHub = ofHub;
        }

        @Override
        public long nowMicros() {
            return machine.nowMicros();
        }

        @Override
        public void send(int to, byte[] message) {
            if (to == ADDRESS) {
                (ofHub ? player : hub).onMessage(new Side(machine, !ofHub), ADDRESS, message);
            } else {
                machine.send(to, message);
            }
        }

        @Override
        public int room(int to) {
            return to == ADDRESS ? Integer.MAX_VALUE : machine.room(to);
        }

        @Override
        public Probe probe() {
            return ofHub ? hubProbe : machine.probe();
        }
    }
}
