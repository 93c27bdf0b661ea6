package synclab.exercises.internal.labs.gate;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.core.Hash;
import synclab.exercises.api.FrameGate;
import synclab.exercises.api.Key;
import synclab.exercises.internal.labkit.HandoutRanges;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.internal.sequences.Sequence;
import synclab.exercises.internal.sequences.SequenceGenerator;

/**
 * Random calls for lab 2: packets that overlap, repeat, leave gaps and come far too early, mixed with calls to
 * {@code nextFrame}.
 */
final class GateSequences implements SequenceGenerator {
    private static final int LONGEST_PACKET = 5000;
    private static final int EARLIEST = 200_000;
    private static final int LONG_GAME_FRAMES = 12_000;

    @Override
    public Sequence<?> random(Luck luck, int length) {
        return game(luck, luck.between(1, 4), length);
    }

    @Override
    public List<Sequence<?>> extremes(Luck luck) {
        return List.of(
                game(luck, HandoutRanges.MOST_PLAYERS, 1000),
                lastToArrive(luck),
                everyOverlap(luck),
                longWait(luck),
                farApart(luck));
    }

    private static Sequence<GateDriver> start(Luck luck, int players) {
        long salt = luck.next();
        return new Sequence<>(student -> new GateDriver(GateLab.create(student, players), players, salt));
    }

    private static Sequence<GateDriver> game(Luck luck, int players, int length) {
        Sequence<GateDriver> sequence = start(luck, players);
        while (sequence.length() < length) {
            for (int player :
                    luck.shuffled(IntStream.rangeClosed(1, players).boxed().toList())) {
                for (int packet = luck.oneOf(0, 1, 1, 1, 2) + players / 16; packet > 0; packet--) {
                    int ahead = luck.oneOf(0, 0, 0, -1, -3, 1, 2, luck.between(-8, 8));
                    int count = luck.oneOf(0, 1, 1, 2, 3, 4, 7);
                    sequence.add(peer -> peer.receive(player, ahead, count));
                }
                sequence.repeat(luck.oneOf(0, 0, 1), GateDriver::ask);
            }
            sequence.repeat(luck.oneOf(1, 1, 2, 3, 8), GateDriver::ask);
        }
        return sequence;
    }

    /**
     * With 64 players, a frame waits for just one. Those chosen are at the edges of a byte, a short, an int and a long,
     * to catch bit masks.
     */
    private static Sequence<GateDriver> lastToArrive(Luck luck) {
        int players = HandoutRanges.MOST_PLAYERS;
        Sequence<GateDriver> sequence = start(luck, players);
        for (int late : new int[] {1, 8, 9, 16, 17, 31, 32, 33, 63, 64}) {
            IntStream.rangeClosed(1, players)
                    .filter(player -> player != late)
                    .forEach(player -> sequence.add(peer -> peer.receive(player, 0, 1)));
            sequence.add(GateDriver::ask);
            sequence.add(peer -> peer.receive(late, 0, 1));
            sequence.add(GateDriver::ask);
        }
        return sequence;
    }

    /** Over four frames: every choice of inputs that are held already, against every packet that could come next. */
    private static Sequence<GateDriver> everyOverlap(Luck luck) {
        int frames = 4;
        Sequence<GateDriver> sequence = start(luck, 1);
        for (int held = 0; held < 1 << frames; held++) {
            BitSet early = BitSet.valueOf(new long[] {held});
            for (int first = 0; first < frames; first++) {
                for (int end = first + 1; end <= frames; end++) {
                    int ahead = first;
                    int count = end - first;
                    early.stream().forEach(frame -> sequence.add(peer -> peer.receive(1, frame, 1)));
                    sequence.add(peer -> peer.receive(1, ahead, count));
                    // Each frame that is still missing comes alone, so that nothing else is sent again.
                    sequence.repeat(frames, GateDriver::runOneFrame);
                }
            }
        }
        return sequence;
    }

    private static Sequence<GateDriver> longWait(Luck luck) {
        Sequence<GateDriver> sequence = start(luck, 2);
        sequence.add(peer -> peer.receive(1, 0, 1));
        sequence.repeat(2500, GateDriver::ask);
        sequence.add(peer -> peer.receive(2, 0, 1));
        sequence.add(GateDriver::ask);
        return sequence;
    }

    /**
     * A deep backlog and a long game, with inputs so far apart that a ring buffer of any usual size would put two in
     * one slot.
     */
    private static Sequence<GateDriver> farApart(Luck luck) {
        Sequence<GateDriver> sequence = start(luck, 2);
        List<Integer> ringSizes = IntStream.concat(
                        IntStream.iterate(8, size -> size <= EARLIEST, size -> 2 * size),
                        IntStream.of(10, 50, 100, 1000, 5000, 10_000, 100_000, EARLIEST))
                .boxed()
                .toList();
        for (int size : ringSizes) {
            sequence.add(peer -> peer.receive(1, 0, 1));
            sequence.add(peer -> peer.receive(1, size, 1));
            sequence.add(peer -> peer.receive(2, size, 1));
            sequence.add(GateDriver::ask);
            sequence.add(peer -> peer.receive(2, 0, 1));
            sequence.add(peer -> peer.receive(2, size, 1));
            sequence.add(GateDriver::ask);
        }
        sequence.add(peer -> peer.receive(2, LONG_GAME_FRAMES, 1));
        sequence.add(peer -> peer.receive(1, 0, LONGEST_PACKET));
        for (int ahead = LONGEST_PACKET - 500; ahead >= 0; ahead -= 500) {
            int from = ahead;
            sequence.add(peer -> peer.receive(2, from, 500));
        }
        sequence.repeat(LONGEST_PACKET, GateDriver::ask);
        for (int frame = LONGEST_PACKET; frame < LONG_GAME_FRAMES; frame += 100) {
            sequence.add(peer -> peer.receive(1, -20, 121));
            sequence.add(peer -> peer.receive(2, 0, 100));
            sequence.repeat(100, GateDriver::ask);
        }
        sequence.add(GateDriver::ask);
        for (int size : ringSizes) {
            sequence.add(peer -> peer.receive(1, 0, 1));
            sequence.add(peer -> peer.receive(2, -size, 1));
            sequence.add(GateDriver::ask);
            sequence.add(peer -> peer.receive(2, 0, 1));
            sequence.add(peer -> peer.receive(1, -size, 1));
            sequence.add(GateDriver::ask);
        }
        return sequence;
    }

    /** Plays the peer. A step names a frame by its distance from the next one that should run. */
    private static final class GateDriver {
        private static final List<Key> KEYS = List.of(Key.values());

        private final FrameGate gate;
        private final long salt;

        /** By player, from index 0: the frames whose input has been sent. */
        private final List<BitSet> sent;

        private int next = 1;

        GateDriver(FrameGate gate, int players, long salt) {
            this.gate = gate;
            this.salt = salt;
            this.sent = Stream.generate(BitSet::new).limit(players).toList();
        }

        void receive(int player, int ahead, int count) {
            int first = Math.max(1, next + ahead);
            sent.get(player - 1).set(first, first + count);
            // A key depends on its player and frame alone, so no two packets contradict each other.
            gate.receive(
                    player,
                    first,
                    IntStream.range(first, first + count)
                            .mapToObj(frame -> KEYS.get(Hash.pick(Hash.of(salt, player, frame), KEYS.size())))
                            .toList());
        }

        void runOneFrame() {
            IntStream.rangeClosed(1, sent.size())
                    .filter(player -> !sent.get(player - 1).get(next))
                    .forEach(player -> receive(player, 0, 1));
            ask();
        }

        void ask() {
            gate.nextFrame();
            next += sent.stream().allMatch(frames -> frames.get(next)) ? 1 : 0;
        }
    }
}
