package synclab.stage.internal.recording;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import synclab.core.Node;
import synclab.core.Run;
import synclab.core.internal.inputs.Admissions;
import synclab.core.wire.Command;
import synclab.core.wire.Message;
import synclab.net.NetEvent;
import synclab.net.Transit;
import synclab.net.internal.link.LinkPlan;
import synclab.net.internal.nat.NatSetup;
import synclab.net.internal.packet.Dissector;
import synclab.runner.TraceEvent;
import synclab.runner.internal.nat.NatSettings;
import synclab.runner.internal.nat.Passage;
import synclab.runner.internal.nat.Passages;
import synclab.runner.internal.setup.Layout;
import synclab.runner.internal.setup.Timetable;
import synclab.runner.internal.setup.Wiring;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.things.KeyCap;
import synclab.stage.internal.tracks.EventSeries;
import synclab.stage.internal.tracks.Sorted;

/** The packets between a row's two machines, and through the relay or host between them. */
public final class WireRecord {
    /** How long a packet stays on the wire after it has died, so that the eye can catch it. */
    public static final long DYING_MICROS = 400_000;

    /** A packet as it was sent. Reading its bytes is slow, so that waits until it is looked at. */
    private final class Sent {
        final Passage passage;

        /** The packet before it from the same sender to the same receiver. */
        final @Nullable Sent previous;

        final int ordinal;
        private Flight.@Nullable Load load;

        Sent(Passage passage, @Nullable Sent previous) {
            this.passage = passage;
            this.previous = previous;
            this.ordinal = previous == null ? 0 : previous.ordinal + 1;
        }

        Flight.Load load() {
            if (load == null) {
                load = loadOf(passage.whole());
            }
            return load;
        }
    }

    private final Scenario scenario;
    private final MachineRecord left;
    private final MachineRecord right;

    /** The addresses along the wire, from the left. A client that hosts the server is alone on it. */
    private final List<Integer> stops;

    private final LinkPlan links;
    private final List<Sent> packets = new ArrayList<>();
    private final @Nullable Sent[][] newest = new Sent[3][3];
    private final long detourMicros;
    private final Passages passages;

    /** Each time that a machine on the wire found or lost its way past a NAT to another. */
    private final EventSeries<TraceEvent.Net> routes = new EventSeries<>();

    private long longestTripMicros;
    private long longestSecondHalfMicros;

    WireRecord(Scenario scenario, MachineRecord left, MachineRecord right) {
        this.scenario = scenario;
        this.left = left;
        this.right = right;
        Layout layout = Layout.of(scenario);
        int far = right.address() == Node.SERVER ? layout.authority() : right.address();
        this.stops = Stream.of(left.address(), layout.star() ? layout.authority() : far, far)
                .distinct()
                .toList();
        this.links = Timetable.linksOf(scenario);
        NatSetup nats = NatSettings.of(scenario);
        this.detourMicros = nats.detourMicros();
        this.passages = new Passages(
                nats, (player, micros) -> links.downlink(player, micros).latencyMicros());
    }

    /** The addresses along the wire, from the left: the two machines, and any relay between them. */
    public List<Integer> stops() {
        return stops;
    }

    /** The latency from the right end to the left, which may differ from that of the way there. */
    public long latencyBackMicrosAt(long micros) {
        return IntStream.range(1, stops.size())
                .mapToLong(stop -> latencyBetween(stop, stop - 1, micros))
                .sum();
    }

    /** The latency from the left end to the right. */
    public long latencyMicrosAt(long micros) {
        return IntStream.range(1, stops.size())
                .mapToLong(stop -> latencyBetween(stop - 1, stop, micros))
                .sum();
    }

    /** The packets that are in the air at a moment, or have only just died. */
    public List<Flight> flightsAt(long micros) {
        return sentBetween(micros - longestTripMicros - longestSecondHalfMicros - DYING_MICROS, micros)
                .filter(flight -> micros < flight.stopMicros() + (flight.dies() ? DYING_MICROS : 0))
                .toList();
    }

    /** The packets sent from one moment to another, both included. */
    Stream<Flight> sentBetween(long fromMicros, long toMicros) {
        return packets
                .subList(
                        Sorted.countWhile(packets, sent -> sent.passage.whole().micros() < fromMicros),
                        Sorted.countWhile(packets, sent -> sent.passage.whole().micros() <= toMicros))
                .stream()
                .map(this::flightOf);
    }

    double placeOf(int address) {
        return stops.indexOf(address) / Math.max(1.0, stops.size() - 1);
    }

    /** A packet that goes by way of the relay because of a NAT is drawn as one slower flight. */
    void add(Transit hop) {
        if (hop.from() < 1 && !stops.contains(hop.from()) && stops.contains(hop.to())) {
            // This may be the second half of a flight, which then turns out longer than expected.
            long secondHalf = Arrays.stream(hop.arrivalMicros()).max().orElse(hop.micros()) - hop.micros();
            longestSecondHalfMicros = Math.max(longestSecondHalfMicros, secondHalf);
        }
        passages.sent(hop).ifPresent(passage -> {
            Transit packet = passage.whole();
            int from = stops.indexOf(packet.from());
            int to = stops.indexOf(packet.to());
            if (from >= 0 && to >= 0) {
                Sent sent = new Sent(passage, newest[from][to]);
                newest[from][to] = sent;
                packets.add(sent);
                longestTripMicros = Math.max(longestTripMicros, arrivalOf(packet) - packet.micros());
            }
        });
    }

    void follow(TraceEvent.Net net) {
        passages.follow(net);
        if (net.event() instanceof NetEvent.Routed routed
                && stops.contains(net.node())
                && stops.contains(routed.peer())) {
            routes.add(net);
        }
    }

    private Flight flightOf(Sent sent) {
        Transit packet = sent.passage.whole();
        boolean isRepeat = sent.load() instanceof Flight.Inputs keys
                && sent.previous != null
                && sent.previous.load() instanceof Flight.Inputs earlier
                && keys.last() <= earlier.last();
        return new Flight(
                TraceEvent.Packet.of(sent.passage.hop()).id(),
                sent.ordinal,
                placeOf(packet.from()),
                placeOf(packet.to()),
                packet.micros(),
                arrivalOf(packet),
                usualTripOf(packet),
                packet.fate(),
                sent.load(),
                isRepeat);
    }

    private long arrivalOf(Transit packet) {
        return packet.arrivalMicros().length > 0 ? packet.arrivalMicros()[0] : packet.micros() + usualTripOf(packet);
    }

    private long usualTripOf(Transit packet) {
        return latencyBetween(stops.indexOf(packet.from()), stops.indexOf(packet.to()), packet.micros());
    }

    private long latencyBetween(int fromStop, int toStop, long micros) {
        int from = stops.get(fromStop);
        int to = stops.get(toStop);
        boolean relayed = false;
        for (TraceEvent.Net net : routes.upTo(micros)) {
            if (net.node() == from && net.event() instanceof NetEvent.Routed routed && routed.peer() == to) {
                relayed = routed.route() == NetEvent.Route.RELAYED;
            }
        }
        return links.between(from, to, micros).latencyMicros() + (relayed ? detourMicros : 0);
    }

    private Flight.Load loadOf(Transit packet) {
        List<Message> messages = new Dissector(scenario.get(Settings.HMAC), Optional.of(Wiring.codecOf(scenario)))
                .messagesIn(packet.bytes());
        Message last = messages.isEmpty() ? null : messages.get(messages.size() - 1);
        if (last instanceof Message.PeerUpdate update) {
            return keysOf(packet.from(), update.buttons(), input -> input);
        } else if (last instanceof Message.ClientInputs sent) {
            return keysOf(sent.player(), sent.commands(), Command::buttons);
        } else if (last instanceof Message.RelayUpdate update) {
            // A relay sends everyone's keys. The label shows those of the player at the far end.
            int far = packet.to() == left.address() ? right.address() : left.address();
            return keysOf(far, update.buttons(), row -> row.get(far - 1));
        } else if (last instanceof Message.Snapshot snapshot) {
            // A delta leaves out a player who has not moved, so the place comes from the server's world of that tick.
            return new Flight.State(
                    snapshot.ack(), right.boardOfFrame(snapshot.tick()).placeOf(left.address()));
        }
        return new Flight.Other();
    }

    private static <T> Flight.Load keysOf(int player, Run<T> run, Function<T, Integer> input) {
        return run.items().isEmpty()
                ? new Flight.Other()
                : new Flight.Inputs(
                        player,
                        run.first(),
                        run.last(),
                        new KeyCap(Admissions.keysOf(input.apply(run.get(run.last())))));
    }
}
