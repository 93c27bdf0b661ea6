package synclab.lockstep.faults;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import synclab.core.Hash;

/**
 * The ways in which one simulated computer differs from the others. They all come from the seed and the machine's
 * number, so a desync repeats exactly. Machines with consecutive numbers always differ.
 */
final class MachineQuirks {
    private static final int WAKE_UP_MICROS = 1000;
    private static final int MOST_DRIFT_PER_MILLION = 100;

    private final long identity;
    private final int variant;
    private long entropy;

    MachineQuirks(long seed, int number) {
        this.identity = Hash.of(seed, number, 0x3AC417E);
        this.variant = Hash.pick(Hash.of(seed), 1 << 16) + number;
        this.entropy = identity;
    }

    /**
     * What this machine's clock reads. It was set at some other time, runs a little fast, and is read when the game
     * happens to wake.
     */
    long clockMicros(long trueMicros) {
        long drift = trueMicros / 1_000_000 * Hash.pick(identity, MOST_DRIFT_PER_MILLION);
        return Hash.pick(identity, Integer.MAX_VALUE)
                + trueMicros
                + drift
                + Hash.pick(Hash.add(identity, trueMicros), WAKE_UP_MICROS);
    }

    /** The next number from this machine's unseeded random generator. */
    long nextEntropy() {
        entropy = Hash.add(entropy, 1);
        return entropy;
    }

    /** The order in which its hash table, salted when the process started, visits the keys 1 to {@code count}. */
    List<Integer> iterationOrder(int count) {
        return IntStream.rangeClosed(1, count)
                .boxed()
                .sorted(Comparator.comparingInt(key -> (key + variant) % count))
                .toList();
    }

    /** Adds in the order that this machine's compiler chose. Each addition rounds, so the order matters. */
    float sum(float a, float b, float c) {
        return switch (variant % 3) {
            case 0 -> (a + b) + c;
            case 1 -> a + (b + c);
            default -> (a + c) + b;
        };
    }

    /** Its graphics setting: specks of dust for each step of a player. */
    int particles() {
        return variant % 3;
    }
}
