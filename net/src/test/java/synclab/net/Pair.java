package synclab.net;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import synclab.core.Schedule;
import synclab.net.NetEvent.Flaw;
import synclab.net.internal.connection.Endpoint;

/** Two connected endpoints on one link: the listener at 0, and the caller at 1. Times here are in milliseconds. */
public final class Pair {
    public static final long SESSION = 42;

    /** Something that happened at one end. */
    public record At<T>(long millis, int node, T what) {}

    public record Received(int channel, String text) {}

    public final VirtualTime time = new VirtualTime();
    public final Network network;
    public final List<Endpoint> ends = new ArrayList<>();
    public final List<Transit> packets = new ArrayList<>();
    public final List<At<Received>> received = new ArrayList<>();
    private final List<At<NetEvent>> events = new ArrayList<>();

    private BiPredicate<Integer, byte[]> loses = (from, datagram) -> false;

    public Pair(Protocol protocol, LinkQuality link) {
        this(protocol, link, 1, true);
    }

    public Pair(Protocol protocol, LinkQuality link, long seed, boolean open) {
        network = new Network(time, seed, List.of(Schedule.always(link)), packets::add);
        for (int address = 0; address <= 1; address++) {
            Endpoint end = endAt(address, protocol);
            end.connect(1 - address, SESSION, open);
            network.plug(address, (from, datagram) -> !loses.test(from, datagram) && end.receive(from, datagram));
            ends.add(end);
        }
    }

    /** From now on, a packet vanishes on arrival if this accepts its sender and its bytes. */
    public void lose(BiPredicate<Integer, byte[]> which) {
        loses = which;
    }

    public void send(int from, int channel, String text) {
        ends.get(from).send(1 - from, channel, text.getBytes(ISO_8859_1));
    }

    public void runTo(long millis) {
        time.advanceTo(1000 * millis);
    }

    /** Has both ends send the time on the game's channel, every 50 ms. */
    public void chatterTo(long millis) {
        for (long now = time.nowMicros() / 1000; now < millis; now += 50) {
            send(0, Channel.GAME, String.valueOf(now));
            send(1, Channel.GAME, String.valueOf(now));
            runTo(now + 50);
        }
    }

    /** Hands a datagram straight to one end, as if the other had sent it. */
    public boolean inject(int to, byte[] datagram) {
        return ends.get(to).receive(1 - to, datagram);
    }

    public List<String> textsAt(int node, int channel) {
        return received.stream()
                .filter(at -> at.node() == node && at.what().channel() == channel)
                .map(at -> at.what().text())
                .toList();
    }

    public long arrivalOf(String text) {
        return received.stream()
                .filter(at -> at.what().text().equals(text))
                .findFirst()
                .orElseThrow()
                .millis();
    }

    public <T extends NetEvent> List<At<T>> events(Class<T> kind) {
        return events.stream()
                .filter(at -> kind.isInstance(at.what()))
                .map(at -> new At<>(at.millis(), at.node(), kind.cast(at.what())))
                .toList();
    }

    public List<Flaw> flaws() {
        return events(NetEvent.Rejected.class).stream()
                .map(at -> at.what().flaw())
                .toList();
    }

    public List<Transit> sent(int from, PacketType type) {
        return packets.stream()
                .filter(packet -> packet.from() == from && packet.type().equals(Optional.of(type)))
                .toList();
    }

    private Endpoint endAt(int address, Protocol protocol) {
        Station station = new Station(address, new NodeClock(0, 50_000, 100), false, 0, false, false);
        return network.endpointAt(
                station,
                protocol,
                event -> events.add(new At<>(time.nowMicros() / 1000, address, event)),
                new Endpoint.Listener() {
                    @Override
                    public void onMessage(int from, int channel, byte[] message) {
                        Received what = new Received(channel, new String(message, ISO_8859_1));
                        received.add(new At<>(time.nowMicros() / 1000, address, what));
                    }

                    @Override
                    public void onOpen(int peer) {}
                });
    }
}
