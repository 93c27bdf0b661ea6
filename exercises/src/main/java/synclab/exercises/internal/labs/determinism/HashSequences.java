package synclab.exercises.internal.labs.determinism;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import synclab.exercises.api.Simulator;
import synclab.exercises.api.Simulator.State;
import synclab.exercises.internal.labkit.HandoutRanges;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.internal.sequences.Sequence;

/**
 * Random calls for lab 1's hash: one state, then copies of it with the small changes that rule 5 says a hash must
 * notice.
 */
final class HashSequences {
    private static final int COORDINATE_BITS = 18;
    private static final int SCORE_BITS = 31;

    /** Two peers' objects, whose hashes must agree. */
    private record Peers(Simulator first, Simulator second) {}

    private final Sequence<Peers> sequence = new Sequence<>(student -> {
        HashReferee hashes = new HashReferee();
        return new Peers(SimulatorLab.create(student, 256, hashes), SimulatorLab.create(student, 256, hashes));
    });

    private final int players;
    private final long[] base;

    private HashSequences(State state) {
        this.players = state.players().size();
        this.base = StateFields.of(state);
        hash(base);
    }

    static Sequence<?> random(Luck luck, int length) {
        HashSequences family = new HashSequences(anyState(luck, luck.between(1, 3), luck.between(0, 2)));
        while (family.sequence.length() < length) {
            int field = luck.between(0, family.base.length - 1);
            switch (luck.between(1, 3)) {
                case 1 -> family.change(field, luck.between(1, HashReferee.SMALL_CHANGE));
                case 2 -> family.flip(field, luck.between(0, family.bitsOf(field) - 1));
                default ->
                    family.swap(luck.between(0, family.base.length - 2), luck.between(0, family.base.length - 2), 1);
            }
        }
        return family.endOnBothPeers();
    }

    static List<Sequence<?>> extremes(Luck luck) {
        HashSequences small = new HashSequences(anyState(luck, 2, 2));
        for (int field = 0; field < small.base.length; field++) {
            // Any two of these differ by a small change in each of two fields, so they cover the pairs too.
            for (int change = -2; change <= HashReferee.SMALL_CHANGE; change++) {
                small.change(field, change);
            }
            for (int bit = 0; bit < small.bitsOf(field); bit++) {
                small.flip(field, bit);
            }
            for (int other = field + 1; other < small.base.length - 1; other++) {
                small.swap(field, other, 1);
            }
        }
        for (int bit = 0; bit < Integer.SIZE; bit++) {
            small.flipBits(small.base.length - 1, (1L << Integer.SIZE | 1) << bit); // Long.hashCode misses these.
        }
        // Swap the two players' positions, the whole players, the two coins, and a player's position with a coin's.
        small.swap(0, 3, 2);
        small.swap(0, 3, 3);
        small.swap(6, 8, 2);
        small.swap(0, 6, 2);

        // Fields that are all 0 or all 1 catch hashes that XOR or multiply. Adding 10 catches a hash of the fields
        // joined as text, in which 1 and 11 read the same as 11 and 1.
        List<Sequence<?>> all = new ArrayList<>(List.of(small.endOnBothPeers()));
        for (int value : new int[] {0, 1}) {
            long[] fields = new long[small.base.length];
            Arrays.fill(fields, value);
            HashSequences alike = new HashSequences(StateFields.toState(fields, 2));
            for (int field = 0; field < fields.length; field++) {
                alike.change(field, 1);
                alike.change(field, 10);
            }
            all.add(alike.endOnBothPeers());
        }

        HashSequences crowd = new HashSequences(anyState(luck, HandoutRanges.MOST_PLAYERS, 8));
        IntStream.range(0, crowd.base.length).forEach(field -> crowd.change(field, 1));
        HashSequences coins = new HashSequences(anyState(luck, 1, 1000));
        IntStream.of(0, 3, 4, 515, 1001, 2001, 2002, 2003).forEach(field -> coins.change(field, 1));
        all.addAll(List.of(crowd.endOnBothPeers(), coins.endOnBothPeers()));
        return all;
    }

    /** The coordinates are small enough to stay on the largest board when any one bit is flipped. */
    private static State anyState(Luck luck, int players, int coins) {
        return new State(
                luck.several(players, () -> luck.point(100, 120_000)),
                luck.several(players, () -> luck.between(2, 99)),
                luck.several(coins, () -> luck.point(100, 120_000)),
                luck.next());
    }

    private int bitsOf(int field) {
        if (field == base.length - 1) {
            return Long.SIZE;
        }
        return field < 3 * players && field % 3 == 2 ? SCORE_BITS : COORDINATE_BITS;
    }

    private void change(int field, int by) {
        long[] fields = base.clone();
        fields[field] += by;
        hash(fields);
    }

    private void flip(int field, int bit) {
        flipBits(field, 1L << bit);
    }

    private void flipBits(int field, long bits) {
        long[] fields = base.clone();
        fields[field] ^= bits;
        hash(fields);
    }

    private void swap(int first, int second, int count) {
        long[] fields = base.clone();
        System.arraycopy(base, first, fields, second, count);
        System.arraycopy(base, second, fields, first, count);
        hash(fields);
    }

    private void hash(long[] fields) {
        State state = StateFields.toState(fields, players);
        sequence.add(peers -> peers.first().hash(state));
    }

    private Sequence<?> endOnBothPeers() {
        hash(base);
        State state = StateFields.toState(base, players);
        sequence.add(peers -> peers.second().hash(state));
        return sequence;
    }
}
