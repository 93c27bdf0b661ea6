package synclab.stage.internal.recording;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import synclab.stage.internal.things.KeyCap;

/**
 * One key press from the moment that the game reads it until it has had all its effects.
 *
 * @param number the number that it has on the wire
 * @param hops in order of time
 */
public record Journey(int player, int number, KeyCap key, List<Hop> hops) {
    /** A journey that is held up for longer than this is shown only that far. */
    private static final long LONGEST_MICROS = 10_000_000;

    /** In lower case, a kind's name is part of the key of its words. */
    public enum Kind {
        READ,
        PREDICTED,
        KEY_LOST,
        KEY_ARRIVES,
        RUN,
        GUESSED_RIGHT,
        GUESSED_WRONG,
        APPLIED,
        SNAPSHOT_LOST,
        SNAPSHOT_ARRIVES,
        CONFIRMED,
        CORRECTED,
        SHOWN
    }

    /**
     * One thing that happens to the key.
     *
     * @param from where on the wire it happens or, for a packet, starts: 0 is the left machine and 1 the right
     * @param packets the packet that arrives, or all those that were lost before it; none for a step on a machine
     */
    public record Hop(long micros, Kind kind, int node, double from, List<Flight> packets) {}

    /** Follows a player's input. It is empty unless that player is on one of the row's machines and gave that input. */
    public static Optional<Journey> of(StageRecording recording, int player, int inputNumber) {
        boolean shown = player == recording.left().address()
                || player == recording.right().address();
        if (!shown || player < 1 || inputNumber < 1) {
            return Optional.empty();
        }
        while (recording.inputsOf(player).all().size() < inputNumber) {
            if (recording.isComplete()) {
                return Optional.empty();
            }
            recording.advanceTo(recording.endMicros() + LONGEST_MICROS);
        }
        long readMicros = recording.inputsOf(player).all().get(inputNumber - 1).micros();
        recording.advanceTo(readMicros + LONGEST_MICROS);
        int number = inputNumber + recording.numberOffsetOf(player);
        KeyCap key = recording.keyOf(player, inputNumber);
        List<Hop> hops = new HopFinder(recording, player, number, key, readMicros, readMicros + LONGEST_MICROS).find();
        return Optional.of(new Journey(player, number, key, hops));
    }

    /** Follows the left machine's next change to a new key, since that is a press whose effect can be seen. */
    public static Optional<Journey> next(StageRecording recording, long micros) {
        int player = recording.left().address();
        recording.advanceTo(micros + LONGEST_MICROS);
        int given = recording.inputsOf(player).upTo(micros).size();
        int count = recording.inputsOf(player).all().size();
        int number = IntStream.concat(IntStream.rangeClosed(given + 1, count), IntStream.rangeClosed(1, given))
                .filter(each -> recording.keyOf(player, each).isArrow()
                        && !recording.keyOf(player, each).equals(recording.keyOf(player, each - 1)))
                .findFirst()
                .orElse(Math.max(1, given));
        return of(recording, player, number);
    }

    public long startMicros() {
        return hops.get(0).micros();
    }

    public long endMicros() {
        return hops.get(hops.size() - 1).micros();
    }

    public boolean includes(Flight flight) {
        return hops.stream().anyMatch(hop -> hop.packets().contains(flight));
    }
}
