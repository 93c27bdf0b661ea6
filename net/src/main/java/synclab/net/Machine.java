package synclab.net;

import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import synclab.core.Host;
import synclab.core.Node;
import synclab.core.Probe;
import synclab.core.internal.MachineClock;
import synclab.net.internal.connection.Endpoint;
import synclab.net.internal.connection.RemoteCalls;
import synclab.net.internal.time.EventQueue;
import synclab.net.internal.time.EventQueue.Phase;

/**
 * The simulated computer that runs one node. It ticks the node, and keeps what arrives until the next tick, as a socket
 * would.
 */
public final class Machine implements Network.Receiver {
    private final Network network;
    private final EventQueue time;
    private final Station station;
    private final LongUnaryOperator tickStarts;
    private final Node node;
    private final boolean isEcho;
    private final long startMicros;
    private final Host host;
    private final Endpoint endpoint;
    private final RemoteCalls calls;
    private final Inbox inbox = new Inbox();
    private final Runnable nextTick = this::tick;
    private long ticks;

    /** When the message that the node is reading arrived. */
    private long arrivedMicros;

    private int pace = MachineClock.OWN_PACE;

    /** How much later than its own clock would have them the machine's ticks come, after every change of pace. */
    private long steeredMicros;

    /** Plugs this machine into the network, and starts its clock. */
    public Machine(
            Network network, Protocol protocol, Station station, Node node, Probe probe, Consumer<NetEvent> events) {
        this(network, protocol, station, station.clock()::startOf, node, probe, events);
    }

    /**
     * The same, for ticks that a {@link NodeClock} cannot describe, such as those of 60 Hz.
     *
     * @param tickStarts when the tick with each number starts. The station's clock then says only when the machine is
     *     switched on.
     */
    Machine(
            Network network,
            Protocol protocol,
            Station station,
            LongUnaryOperator tickStarts,
            Node node,
            Probe probe,
            Consumer<NetEvent> events) {
        this.tickStarts = tickStarts;
        this.network = network;
        this.time = network.time();
        this.station = station;
        this.node = node;
        this.isEcho = node instanceof Echo;
        this.startMicros = station.clock().startMicros();
        this.endpoint = network.endpointAt(station, protocol, events, new EndpointListener());
        this.calls = new RemoteCalls(endpoint, station);
        this.host = new NodeHost(probe);
        network.plug(station.address(), this);
        scheduleNextTick();
    }

    /**
     * Sets up a connection to a peer. Both machines must be given the same session. If both pass {@code open}, they
     * start out connected and skip the handshake.
     */
    public void connect(int peer, long session, boolean open) {
        endpoint.connect(peer, session, open);
        network.findPath(station.address(), peer);
    }

    /** Prepares a connection that is made only if the node ever uses it. */
    void standBy(int peer, long session) {
        endpoint.standBy(peer, session);
    }

    /**
     * Schedules a remote call for that moment, or for when the machine is switched on if that is later. The moment must
     * not be in the past.
     */
    public void call(long micros, int channel, Call call) {
        time.schedule(Math.max(micros, startMicros), Phase.TIMER, () -> calls.call(channel, call));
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
        return time.nowMicros() >= startMicros;
    }

    private void scheduleNextTick() {
        long start = tickStarts.applyAsLong(++ticks);
        if (pace != MachineClock.OWN_PACE) {
            steeredMicros += (start - tickStarts.applyAsLong(ticks - 1)) * (MachineClock.OWN_PACE - pace) / pace;
        }
        time.schedule(start + steeredMicros, Phase.TICK, nextTick);
    }

    private void tick() {
        // Messages sent during a handshake are dropped. An engine repeats them, but an echo would count them as lost.
        boolean awaitsHandshake = isEcho && !endpoint.isConnected();
        if (!awaitsHandshake && (!station.waitsForStart() || calls.hasMatchStarted())) {
            for (int index = 0; index < inbox.size(); index++) {
                arrivedMicros = inbox.arrivalMicros(index);
                node.onMessage(host, inbox.sender(index), inbox.message(index));
            }
            inbox.clear();
            node.onTick(host);
        }
        scheduleNextTick();
    }

    private final class EndpointListener implements Endpoint.Listener {
        @Override
        public void onMessage(int from, int channel, byte[] message) {
            if (channel != Channel.GAME) {
                calls.receive(from, channel, message);
            } else if (isEcho) {
                // An echo gets its message at once, since waiting for a tick would add to the round trip that it
                // measures.
                node.onMessage(host, from, message);
            } else {
                inbox.add(from, message, time.nowMicros());
            }
        }

        @Override
        public void onOpen(int peer) {
            calls.onOpen(peer);
        }

        @Override
        public boolean repeatsLostMessages() {
            return !isEcho;
        }
    }

    private final class NodeHost implements Host, MachineClock {
        private final Probe probe;

        NodeHost(Probe probe) {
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
        public long waitedMicros() {
            return time.nowMicros() - arrivedMicros;
        }

        @Override
        public void setPace(int newPace) {
            pace = newPace;
        }

        @Override
        public Probe probe() {
            return probe;
        }
    }
}
