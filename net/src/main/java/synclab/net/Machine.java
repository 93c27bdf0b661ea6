package synclab.net;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import synclab.core.Host;
import synclab.core.Node;
import synclab.core.Probe;
import synclab.net.internal.connection.Endpoint;
import synclab.net.internal.connection.RemoteCalls;
import synclab.net.internal.time.EventQueue;
import synclab.net.internal.time.EventQueue.Phase;

/** The machine under one node. It ticks the node, and keeps what arrives until the next tick, as a socket would. */
public final class Machine implements Network.Receiver {
    /** A node that falls this far behind its network loses messages. */
    private static final int MAX_INBOX_BYTES = 16 << 20;

    /** Counted for each message besides its bytes, so that empty ones are bounded too. */
    private static final int ENTRY_BYTES = 64;

    private final EventQueue time;
    private final Station station;
    private final Node node;
    private final Host host;
    private final Endpoint endpoint;
    private final RemoteCalls calls;
    private final Queue<Runnable> inbox = new ArrayDeque<>();
    private int inboxBytes;
    private long ticks;

    /** Plugs itself into the network, and starts its clock. */
    public Machine(
            Network network, Protocol protocol, Station station, Node node, Probe probe, Consumer<NetEvent> events) {
        this.time = network.time();
        this.station = station;
        this.node = node;
        this.endpoint = network.endpointAt(station, protocol, events, new Arrivals());
        this.calls = new RemoteCalls(endpoint, station);
        this.host = new NodeSide(probe);
        network.plug(station.address(), this);
        scheduleNextTick();
    }

    /** Both machines must be given the same session. If it is {@code open} at both, they need no handshake. */
    public void connect(int peer, long session, boolean open) {
        endpoint.connect(peer, session, open);
    }

    /** Makes a remote call at that moment, which must not be past. */
    public void call(long micros, int channel, Call call) {
        time.schedule(Math.max(micros, station.clock().startMicros()), Phase.TIMER, () -> calls.call(channel, call));
    }

    /** Says goodbye to every peer. */
    public void close() {
        endpoint.close();
    }

    @Override
    public boolean receive(int from, byte[] datagram) {
        return isSwitchedOn() && endpoint.receive(from, datagram);
    }

    @Override
    public boolean receiveMarked(int from, byte[] datagram) {
        return isSwitchedOn() && endpoint.receive(from, datagram, true);
    }

    private boolean isSwitchedOn() {
        return time.nowMicros() >= station.clock().startMicros();
    }

    private void scheduleNextTick() {
        time.schedule(station.clock().startOf(++ticks), Phase.TICK, this::tick);
    }

    private void tick() {
        // An engine repeats what is dropped during a handshake. An echo would count it against the transport.
        boolean held = node instanceof Echo && !endpoint.isConnected();
        if (!held && (!station.waitsForStart() || calls.hasMatchStarted())) {
            inboxBytes = 0;
            while (!inbox.isEmpty()) {
                inbox.remove().run();
            }
            node.onTick(host);
        }
        scheduleNextTick();
    }

    private final class Arrivals implements Endpoint.Listener {
        @Override
        public void onMessage(int from, int channel, byte[] message) {
            if (channel != Channel.GAME) {
                calls.receive(from, channel, message);
            } else if (node instanceof Echo) {
                // Waiting for a tick would add to the very time that it measures.
                node.onMessage(host, from, message);
            } else if (inboxBytes < MAX_INBOX_BYTES) {
                inboxBytes += message.length + ENTRY_BYTES;
                inbox.add(() -> node.onMessage(host, from, message));
            }
        }

        @Override
        public void onOpen(int peer) {
            calls.onOpen(peer);
        }

        @Override
        public boolean repeatsItself() {
            return !(node instanceof Echo);
        }
    }

    private final class NodeSide implements Host {
        private final Probe probe;

        NodeSide(Probe probe) {
            this.probe = probe;
        }

        @Override
        public long nowMicros() {
            return time.nowMicros();
        }

        @Override
        public void send(int to, byte[] message) {
            endpoint.send(to, Channel.GAME, message);
        }

        @Override
        public int room(int to) {
            return endpoint.room(to);
        }

        @Override
        public Probe probe() {
            return probe;
        }
    }
}
