package synclab.exercises.internal.labs.heartbeat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import synclab.exercises.api.Heartbeats;
import synclab.exercises.internal.labkit.HandoutRanges;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.internal.sequences.Sequence;
import synclab.exercises.internal.sequences.SequenceGenerator;

/**
 * Random calls for lab 10: several peers, asked about just before and just after each deadline, with the clock anywhere
 * in its range.
 */
final class HeartbeatSequences implements SequenceGenerator {
    private static final int LONGEST_INTERVAL_MS = 600_000;
    private static final int MOST_PEERS = 1000;

    /**
     * Start times that catch a clock kept in an int: where it turns negative, where it wraps, a Unix time, and near the
     * end of the range.
     */
    private static final List<Long> LATE_STARTS = List.of(1L << 31, 1L << 32, 1_800_000_000_000L, 9_000_000_000_000L);

    @Override
    public Sequence<?> random(Luck luck, int length) {
        int interval = luck.oneIn(2) ? 100 * luck.between(1, 30) : luck.anyOf(1, LONGEST_INTERVAL_MS);
        List<Integer> peers = luck.several(
                luck.between(1, 3), () -> luck.oneOf(0, -1, 1, 2, luck.between(128, 999), (int) luck.next()));
        long first = luck.oneIn(4) ? luck.oneOf(LATE_STARTS) - 2L * interval : luck.oneOf(0, 0, luck.between(1, 9000));
        return game(luck, interval, first, peers, length);
    }

    @Override
    public List<Sequence<?>> extremes(Luck luck) {
        List<Sequence<?>> all = new ArrayList<>();
        List<Integer> odd = List.of(0, -1, 1, 65_537, Integer.MIN_VALUE, Integer.MAX_VALUE);
        LATE_STARTS.forEach(first -> all.add(game(luck, luck.between(50, 5000), first - 10_000, odd, 300)));
        all.addAll(List.of(
                game(luck, 1, 0, odd, 200),
                game(luck, LONGEST_INTERVAL_MS, 0, odd, 200),
                fromTimeZero(luck),
                longIdleSpells(luck),
                crowd()));
        return all;
    }

    private static Sequence<HeartbeatDriver> start(int intervalMillis, long firstMillis) {
        return new Sequence<>(student ->
                new HeartbeatDriver(HeartbeatLab.create(student, intervalMillis), intervalMillis, firstMillis));
    }

    private static Sequence<HeartbeatDriver> game(
            Luck luck, int interval, long firstMillis, List<Integer> peers, int length) {
        Sequence<HeartbeatDriver> sequence = start(interval, firstMillis);
        if (luck.oneIn(2)) {
            sequence.add(timeline -> timeline.hear(peers.get(0)));
        }
        while (sequence.length() < length) {
            int peer = luck.oneOf(peers);
            int offBy = luck.between(-1, 1);
            int wait = luck.oneOf(1, luck.between(0, interval), interval, luck.between(0, 5 * interval));
            int timeout =
                    luck.oneOf(3 * interval, luck.between(1, 4 * interval), luck.anyOf(1, HandoutRanges.LARGEST_COUNT));
            sequence.add(
                    switch (luck.between(1, 15)) {
                        case 1, 2, 3 -> timeline -> timeline.hear(peer);
                        case 4, 5, 6 -> timeline -> timeline.pass(wait);
                        case 7, 8 -> timeline -> timeline.offerTurn(peer);
                        case 9, 10 -> timeline -> timeline.offerTurnWhenDue(peer, offBy);
                        case 11, 12 -> timeline -> timeline.ask(peer, timeout);
                        case 13, 14 -> timeline -> timeline.askWithTimeoutOfItsSilence(peer, offBy);
                        default -> timeline -> timeline.forget(peer);
                    });
        }
        return sequence;
    }

    /** Many peers are heard at time 0. Each then has a history of its own, and is asked about at every millisecond. */
    private static Sequence<HeartbeatDriver> fromTimeZero(Luck luck) {
        int interval = 3;
        Sequence<HeartbeatDriver> sequence = start(interval, 0);
        List<Integer> peers = IntStream.range(0, 60).boxed().toList();
        peers.forEach(peer -> sequence.add(timeline -> timeline.hear(peer)));
        for (int millis = 0; millis < 3 * interval; millis++) {
            for (int peer : peers) {
                int timeout = luck.between(1, 2 * interval);
                sequence.repeat(luck.oneIn(8) ? 1 : 0, timeline -> timeline.forget(peer));
                sequence.repeat(luck.oneIn(3) ? 1 : 0, timeline -> timeline.hear(peer));
                sequence.add(timeline -> timeline.offerTurn(peer));
                sequence.add(timeline -> timeline.ask(peer, timeout));
            }
            sequence.add(timeline -> timeline.pass(1));
        }
        return sequence;
    }

    /** First many questions while the clock stands still, then silences that do not fit in an int. */
    private static Sequence<HeartbeatDriver> longIdleSpells(Luck luck) {
        int interval = luck.between(50, 5000);
        Sequence<HeartbeatDriver> sequence = start(interval, 0);
        sequence.add(timeline -> timeline.hear(1));
        sequence.add(timeline -> timeline.pass(interval + 1));
        for (int question = 0; question < 1100; question++) {
            sequence.add(timeline -> timeline.ask(1, 3L * interval));
            sequence.add(timeline -> timeline.offerTurn(1));
        }
        for (long silence : List.of(
                70_000L, 4_000_000L, HandoutRanges.LARGEST_COUNT - 1L, (1L << 31) + 1, (1L << 32) + 1, 1L << 40)) {
            sequence.add(timeline -> timeline.hear(1));
            sequence.add(timeline -> timeline.pass(silence));
            sequence.add(timeline -> timeline.hear(2));
            IntStream.of(0, 1)
                    .forEach(offBy -> sequence.add(timeline -> timeline.askWithTimeoutOfItsSilence(1, offBy)));
            sequence.repeat(2, timeline -> timeline.offerTurn(1));
            IntStream.of(-1, 0).forEach(offBy -> sequence.add(timeline -> timeline.offerTurnWhenDue(1, offBy)));
        }
        return sequence;
    }

    private static Sequence<HeartbeatDriver> crowd() {
        Sequence<HeartbeatDriver> sequence = start(MOST_PEERS, 0);
        List<Consumer<Integer>> rounds = List.of(
                peer -> sequence.add(timeline -> {
                    timeline.pass(1);
                    timeline.hear(peer);
                }),
                peer -> sequence.add(timeline -> timeline.askWithTimeoutOfItsSilence(peer, peer % 2)),
                peer -> sequence.add(timeline -> timeline.offerTurnWhenDue(peer, -(peer % 2))),
                peer -> sequence.add(timeline -> timeline.forget(3 * peer)),
                peer -> sequence.add(timeline -> timeline.askWithTimeoutOfItsSilence(peer, 0)));
        rounds.forEach(round -> IntStream.range(0, MOST_PEERS).boxed().forEach(round));
        return sequence;
    }

    /** Plays the machine: it keeps the clock, and enough about each peer to find its deadlines. */
    private static final class HeartbeatDriver {
        private final Heartbeats heartbeats;
        private final int intervalMillis;
        private final Map<Integer, Long> heard = new HashMap<>();
        private final Map<Integer, Long> due = new HashMap<>();

        private long now;

        HeartbeatDriver(Heartbeats heartbeats, int intervalMillis, long firstMillis) {
            this.heartbeats = heartbeats;
            this.intervalMillis = intervalMillis;
            this.now = firstMillis;
        }

        void pass(long millis) {
            now += millis;
        }

        void hear(int peer) {
            heard.put(peer, now);
            due.putIfAbsent(peer, now + intervalMillis);
            heartbeats.onPacket(peer, now);
        }

        void offerTurn(int peer) {
            due.computeIfPresent(peer, (unused, time) -> now >= time ? now + intervalMillis : time);
            heartbeats.takeTurn(peer, now);
        }

        void offerTurnWhenDue(int peer, int offByMillis) {
            now = Math.max(now, due.getOrDefault(peer, now) + offByMillis);
            offerTurn(peer);
        }

        void ask(int peer, long timeoutMillis) {
            heartbeats.isDead(peer, now, timeoutMillis);
        }

        void askWithTimeoutOfItsSilence(int peer, int offByMillis) {
            ask(
                    peer,
                    Math.max(
                            1,
                            Math.min(now - heard.getOrDefault(peer, now) + offByMillis, HandoutRanges.LARGEST_COUNT)));
        }

        void forget(int peer) {
            heard.remove(peer);
            due.remove(peer);
            heartbeats.forget(peer);
        }
    }
}
