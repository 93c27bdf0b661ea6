package synclab.exercises.internal.labs.rollback;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import synclab.exercises.api.Key;
import synclab.exercises.api.Rollback;
import synclab.exercises.internal.labkit.HandoutRanges;
import synclab.exercises.internal.labkit.HeldInputs;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.internal.sequences.Sequence;
import synclab.exercises.internal.sequences.SequenceGenerator;

/**
 * Random calls for lab 5: players whose inputs run ahead, fall behind and come in bursts, under every prediction limit.
 */
final class RollbackSequences implements SequenceGenerator {
    private static final int HIGHEST_LIMIT = 128;
    private static final int FURTHEST_AHEAD = 20_000;

    @Override
    public Sequence<?> random(Luck luck, int length) {
        return game(luck, luck.oneOf(1, 2, 2, 2, 3, 4), luck.oneOf(0, 1, 2, 3, 4, 8, 8), length);
    }

    @Override
    public List<Sequence<?>> extremes(Luck luck) {
        return List.of(
                game(luck, HandoutRanges.MOST_PLAYERS, 4, 1000),
                everyKeyThenSilence(luck),
                deepRepairs(luck),
                farAhead(luck));
    }

    private static Sequence<RollbackDriver> start(int players, int limit) {
        return new Sequence<>(student -> new RollbackDriver(
                RollbackLab.create(student, players, limit, new FrameTree(players)), players, limit));
    }

    private static Sequence<RollbackDriver> game(Luck luck, int players, int limit, int length) {
        Sequence<RollbackDriver> sequence = start(players, limit);
        Key[] held = new Key[players];
        Arrays.fill(held, Key.STAY);
        // How many inputs each player has fallen behind the clock. Below zero, it is ahead.
        int[] owed =
                IntStream.range(0, players).map(unused -> luck.between(-2, 2)).toArray();
        int self = luck.between(1, players);
        while (sequence.length() < length) {
            for (int player :
                    luck.shuffled(IntStream.rangeClosed(1, players).boxed().toList())) {
                int count = luck.oneIn(2) ? 0 : luck.between(1, Math.max(1, owed[player - 1] + 2));
                owed[player - 1] += 1 - count;
                for (int input = 0; input < count; input++) {
                    Key key = luck.oneIn(2) ? held[player - 1] : luck.key();
                    held[player - 1] = key;
                    hear(sequence, player, key);
                }
            }
            Key own = luck.key();
            sequence.add(luck.oneOf(List.<Consumer<RollbackDriver>>of(
                    RollbackDriver::tick,
                    RollbackDriver::tick,
                    RollbackDriver::tick,
                    RollbackDriver::sitOut,
                    peer -> peer.tickWithOwnInput(self, own))));
        }
        return sequence;
    }

    /** Each key in turn is guessed up to the limit, and then turns out to have been a right guess or a wrong one. */
    private static Sequence<RollbackDriver> everyKeyThenSilence(Luck luck) {
        int limit = 2;
        Sequence<RollbackDriver> sequence = start(2, limit);
        luck.several(100, luck::move).forEach(key -> hear(sequence, 1, key));
        for (Key key : Key.values()) {
            for (Key next : List.of(key, key, luck.moveOtherThan(Key.UP), Key.UP)) {
                hear(sequence, 2, next);
                sequence.repeat(limit + 2, RollbackDriver::tick);
            }
        }
        return sequence;
    }

    /** An outage as long as the highest limit, then a wrong guess in its first frame, in its middle and in its last. */
    private static Sequence<RollbackDriver> deepRepairs(Luck luck) {
        Sequence<RollbackDriver> sequence = start(2, HIGHEST_LIMIT);
        for (int tick = 0; tick < HIGHEST_LIMIT + 300; tick++) {
            hear(sequence, 1, luck.key());
            sequence.add(RollbackDriver::tick);
        }
        Key key = luck.move();
        for (int unchanged : new int[] {0, 60, 66, HIGHEST_LIMIT - 1}) {
            Key same = key;
            sequence.repeat(unchanged, peer -> peer.hear(2, same));
            sequence.repeat(unchanged, RollbackDriver::tick);
            key = luck.moveOtherThan(key);
            hear(sequence, 2, key);
            sequence.repeat(2, RollbackDriver::tick);
        }
        return sequence;
    }

    /** Inputs come long before their frames, which then run with no guess at all. */
    private static Sequence<RollbackDriver> farAhead(Luck luck) {
        Sequence<RollbackDriver> sequence = start(1, 8);
        luck.several(FURTHEST_AHEAD, luck::key).forEach(key -> hear(sequence, 1, key));
        sequence.repeat(1100, RollbackDriver::tick);
        return sequence;
    }

    private static void hear(Sequence<RollbackDriver> sequence, int player, Key key) {
        sequence.add(peer -> peer.hear(player, key));
    }

    /** Plays the peer: it numbers each player's inputs, and makes its calls in the order that the handout promises. */
    private static final class RollbackDriver {
        private final Rollback rollback;
        private final HeldInputs held;
        private final int limit;

        private int framesRun;

        RollbackDriver(Rollback rollback, int players, int limit) {
            this.rollback = rollback;
            this.held = new HeldInputs(players);
            this.limit = limit;
        }

        void hear(int player, Key key) {
            held.extend(player, held.through(player) + 1);
            rollback.receive(player, held.through(player), key);
        }

        void sitOut() {
            rollback.repair();
        }

        void tick() {
            rollback.repair();
            advance();
        }

        void tickWithOwnInput(int self, Key key) {
            rollback.repair();
            if (held.through(self) >= framesRun) {
                hear(self, key);
            }
            advance();
        }

        private void advance() {
            rollback.advance();
            framesRun += framesRun + 1 - held.wholeThrough() <= limit ? 1 : 0;
        }
    }
}
