package synclab.net;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import synclab.core.wire.MalformedMessage;
import synclab.net.NetEvent.Flaw;
import synclab.net.VirtualTime.Phase;

/** One machine's socket: it frames what goes out, checks what comes in, and keeps a connection to each peer. */
final class Endpoint {
    /** How often heartbeats, timeouts and handshakes are looked at. It does not depend on the game's tick. */
    private static final long POLL_MICROS = 50_000;

    interface Listener {
        void onMessage(int from, int channel, byte[] message);

        /** A handshake has just succeeded. */
        void onOpen(int peer);

        /** Whether the node makes up for a dropped message by saying it again, as the engines do. */
        default boolean repeatsItself() {
            return true;
        }
    }

    final int address;
    final VirtualTime time;
    final Protocol protocol;
    final PacketType gameType;
    final Liveness liveness;
    final Consumer<NetEvent> events;
    final Listener listener;

    private final Network network;
    private final Framing framing;
    private final List<Connection> connections = new ArrayList<>();
    private final @Nullable Connection[] bySlot;

    Endpoint(Network network, Protocol protocol, Station station, Consumer<NetEvent> events, Listener listener) {
        this.address = station.address();
        this.time = network.time();
        this.protocol = protocol;
        this.gameType = station.sendsState() ? PacketType.STATE : PacketType.INPUT;
        this.liveness = protocol.parts().liveness().apply(protocol.heartbeatMicros());
        this.events = events;
        this.listener = listener;
        this.network = network;
        this.framing = protocol.parts().framing().get();
        this.bySlot = new Connection[network.addresses()];
        time.schedule(station.clock().startMicros(), Phase.TIMER, this::poll);
    }

    void connect(int peer, long session, boolean open) {
        Connection connection = new Connection(this, peer, session, open);
        connections.add(connection);
        bySlot[Network.slot(peer)] = connection;
    }

    List<Integer> peers() {
        return connections.stream().map(Connection::peer).toList();
    }

    boolean isConnected() {
        return connections.stream().allMatch(Connection::isOpen);
    }

    void send(int to, int channel, byte[] message) {
        connectionTo(to).send(channel, message);
    }

    int room(int to) {
        return connectionTo(to).room();
    }

    void close() {
        connections.forEach(Connection::close);
    }

    void emit(int to, Packet packet) {
        network.send(address, to, framing.encode(packet.toFrame()));
    }

    boolean receive(int from, byte[] datagram) {
        return receive(from, datagram, false);
    }

    /** A {@code marked} datagram has met a congested queue on the way. */
    boolean receive(int from, byte[] datagram, boolean marked) {
        Optional<Flaw> flaw = flawOf(from, datagram);
        connectionTo(from).onArrival(datagram.length + Transit.HEADER_BYTES, marked);
        flaw.ifPresent(found -> events.accept(new NetEvent.Rejected(from, found)));
        return flaw.isEmpty();
    }

    private Optional<Flaw> flawOf(int from, byte[] datagram) {
        Optional<Frame> frame = framing.decode(datagram);
        if (frame.isEmpty()) {
            return Optional.of(Flaw.CORRUPT);
        }
        try {
            return connectionTo(from).receive(Packet.of(frame.get(), protocol.signed()));
        } catch (MalformedMessage e) {
            return Optional.of(Flaw.MALFORMED);
        }
    }

    private Connection connectionTo(int peer) {
        return Objects.requireNonNull(bySlot[Network.slot(peer)], "These two machines have no connection");
    }

    private void poll() {
        for (Connection connection : connections) {
            connection.poll(time.nowMicros());
        }
        time.schedule(time.nowMicros() + POLL_MICROS, Phase.TIMER, this::poll);
    }
}
