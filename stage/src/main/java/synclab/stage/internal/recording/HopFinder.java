package synclab.stage.internal.recording;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.recording.Journey.Hop;
import synclab.stage.internal.recording.Journey.Kind;
import synclab.stage.internal.things.KeyCap;

/** Searches a recording for the hops of one {@link Journey}. */
final class HopFinder {
    private final StageRecording recording;
    private final int player;
    private final int number;
    private final KeyCap key;
    private final long readMicros;
    private final long lastMicros;
    private final MachineRecord own;
    private final MachineRecord other;
    private final List<Hop> hops = new ArrayList<>();

    HopFinder(StageRecording recording, int player, int number, KeyCap key, long readMicros, long lastMicros) {
        this.recording = recording;
        this.player = player;
        this.number = number;
        this.key = key;
        this.readMicros = readMicros;
        this.lastMicros = lastMicros;
        boolean fromLeft = player == recording.left().address();
        this.own = fromLeft ? recording.left() : recording.right();
        this.other = fromLeft ? recording.right() : recording.left();
    }

    List<Hop> find() {
        add(readMicros, Kind.READ, own);
        if (recording.kind().hasPeers()) {
            findAmongPeers();
        } else {
            findThroughServer();
        }
        hops.sort(Comparator.comparingLong(Hop::micros));
        return List.copyOf(hops);
    }

    private void findAmongPeers() {
        own.firstShowing(number).ifPresent(frame -> add(frame.micros(), Kind.RUN, own));
        Optional<TraceEvent.InputsReceived> receipt =
                other.receiptsFrom(player).firstReaching(TraceEvent.InputsReceived::throughFrame, number);
        carry(own, readMicros, receipt.map(TraceEvent::micros), this::carriesKey, Kind.KEY_LOST, Kind.KEY_ARRIVES);
        receipt.ifPresent(received -> {
            switch (new KeyTable(recording, other, received.micros()).outcomeOf(player, number, key)) {
                case GUESSED_RIGHT -> add(received.micros(), Kind.GUESSED_RIGHT, other);
                case GUESSED_WRONG -> add(received.micros(), Kind.GUESSED_WRONG, other);
                default -> other.firstShowing(number).ifPresent(frame -> add(frame.micros(), Kind.RUN, other));
            }
        });
    }

    private void findThroughServer() {
        boolean predicts = recording.scenario().get(Settings.PREDICTION);
        if (predicts) {
            add(readMicros, Kind.PREDICTED, own);
        }
        Optional<Long> applied = own.track()
                .of(TraceEvent.InputApplied.class)
                .firstReaching(TraceEvent.InputApplied::number, number)
                .map(TraceEvent::micros);
        carry(own, readMicros, applied, this::carriesKey, Kind.KEY_LOST, Kind.KEY_ARRIVES);
        if (applied.isEmpty()) {
            return;
        }
        add(applied.get(), Kind.APPLIED, other);
        Optional<Long> answered = own.track()
                .of(TraceEvent.Snapshot.class)
                .firstReaching(TraceEvent.Snapshot::ack, number)
                .map(TraceEvent::micros);
        carry(other, applied.get(), answered, this::carriesResult, Kind.SNAPSHOT_LOST, Kind.SNAPSHOT_ARRIVES);
        answered.ifPresent(micros -> {
            boolean corrected =
                    own.track().of(TraceEvent.Corrected.class).at(micros).isPresent();
            add(micros, !predicts ? Kind.SHOWN : corrected ? Kind.CORRECTED : Kind.CONFIRMED, own);
        });
    }

    /**
     * Adds the packets that take something from one machine to the other, over each link between them in turn: those
     * that were lost, and then the first to arrive.
     */
    private void carry(
            MachineRecord sender,
            long fromMicros,
            Optional<Long> usedMicros,
            Predicate<Flight> carries,
            Kind lost,
            Kind arrives) {
        List<Integer> route = new ArrayList<>(recording.wire().stops());
        if (sender == recording.right()) {
            Collections.reverse(route);
        }
        long untilMicros = usedMicros.orElse(lastMicros);
        long micros = fromMicros;
        for (int leg = 1; leg < route.size(); leg++) {
            double start = recording.wire().placeOf(route.get(leg - 1));
            double end = recording.wire().placeOf(route.get(leg));
            List<Flight> carriers = recording
                    .wire()
                    .sentBetween(micros, untilMicros)
                    .filter(flight -> flight.start() == start && flight.end() == end && carries.test(flight))
                    .toList();
            Optional<Flight> first = carriers.stream()
                    .filter(flight -> !flight.dies())
                    .min(Comparator.comparingLong(Flight::arrivalMicros));
            long sentMicros = first.map(Flight::sentMicros).orElse(Long.MAX_VALUE);
            List<Flight> dead = carriers.stream()
                    .filter(flight -> flight.dies() && flight.sentMicros() < sentMicros)
                    .toList();
            if (!dead.isEmpty()) {
                hops.add(new Hop(dead.get(0).sentMicros(), lost, route.get(leg), start, dead));
            }
            if (first.isEmpty()) {
                return;
            }
            micros = first.get().arrivalMicros();
            hops.add(new Hop(micros, arrives, route.get(leg), start, List.of(first.get())));
        }
    }

    private boolean carriesKey(Flight flight) {
        return flight.load() instanceof Flight.Inputs keys
                && keys.player() == player
                && keys.first() <= number
                && number <= keys.last();
    }

    private boolean carriesResult(Flight flight) {
        return flight.load() instanceof Flight.State state && state.ack() >= number;
    }

    private void add(long micros, Kind kind, MachineRecord machine) {
        hops.add(new Hop(micros, kind, machine.address(), machine == recording.left() ? 0 : 1, List.of()));
    }
}
