package synclab.exercises.internal.labs.determinism;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import synclab.core.Hash;
import synclab.exercises.api.Simulator.State;
import synclab.exercises.internal.referee.Mismatch;
import synclab.exercises.internal.referee.SuspectedMistakes;

/** Compares each hash that the student's class gives with all the earlier ones, from every peer of the same game. */
final class HashReferee {
    /** The largest change that rule 5 calls small. */
    static final int SMALL_CHANGE = 64;

    private final Map<State, Long> byState = new HashMap<>();
    private final Map<Long, List<State>> byHash = new HashMap<>();

    /**
     * The first hash, XORed with its state's fields. If the hash only XORs the fields, every state leaves this same
     * remainder.
     */
    private @Nullable Long firstRemainder;

    void check(State state, long hash, SuspectedMistakes suspects) {
        Long earlier = byState.putIfAbsent(state, hash);
        if (earlier != null) {
            if (earlier != hash) {
                throw new Mismatch(
                        "unstable-hash",
                        Hash.hex(earlier) + ", as this state got before",
                        Hash.hex(hash),
                        "Rule 4: equal states get equal hashes, on any peer and whatever was hashed before.");
            }
            return;
        }
        List<State> sharing = byHash.computeIfAbsent(hash, unused -> new ArrayList<>());
        Optional<State> twin =
                sharing.stream().filter(other -> mustDiffer(other, state)).findFirst();
        sharing.add(state);
        long remainder = Arrays.stream(StateFields.of(state)).reduce(hash, (a, b) -> a ^ b);
        long first = firstRemainder == null ? remainder : firstRemainder;
        firstRemainder = first;
        suspects.on(twin.isEmpty())
                .suspect("no-hash", () -> hash == 0, "Your hash is 0, whatever the state.")
                .suspect(
                        "xor-hash",
                        () -> remainder == first,
                        "Your hash is the XOR of the fields, in which changes cancel out. Mix the hash after each field.")
                .enforce(() -> collision(twin.orElseThrow(), state, hash));
    }

    /**
     * Whether rule 5 requires these states to have different hashes. Other collisions are allowed, since every hash has
     * some.
     */
    private static boolean mustDiffer(State first, State second) {
        long[] one = StateFields.of(first);
        long[] other = StateFields.of(second);
        if (first.players().size() != second.players().size() || one.length != other.length) {
            return false;
        }
        int[] differing = differing(one, other);
        boolean small = Arrays.stream(differing)
                .mapToLong(field -> one[field] - other[field])
                .allMatch(change -> -SMALL_CHANGE <= change && change <= SMALL_CHANGE);
        Arrays.sort(one);
        Arrays.sort(other);
        return differing.length == 1 || (differing.length == 2 && small) || Arrays.equals(one, other);
    }

    private static Mismatch collision(State first, State second, long hash) {
        long[] one = StateFields.of(first);
        long[] other = StateFields.of(second);
        int[] differing = differing(one, other);
        String expected = Arrays.stream(differing)
                .mapToObj(field -> StateFields.nameOf(field, first) + " " + one[field] + " or " + other[field])
                .collect(Collectors.joining("; ", "two hashes, for states with ", ""));
        String actual = Hash.hex(hash) + " for both";
        return differing.length == 1
                ? new Mismatch(
                        "field-left-out",
                        expected,
                        actual,
                        "Rule 5: the hash misses this change in " + StateFields.nameOf(differing[0], first)
                                + ". Every bit of every field counts, or a desync there goes unseen.")
                : new Mismatch(
                        "weak-hash",
                        expected,
                        actual,
                        "Rule 5: two small changes, or a change of order, must not leave the hash as it was.");
    }

    private static int[] differing(long[] one, long[] other) {
        return IntStream.range(0, one.length)
                .filter(field -> one[field] != other[field])
                .toArray();
    }
}
