package synclab.exercises.internal.labs.lagcompensation;

import java.util.List;
import java.util.function.Supplier;
import synclab.exercises.api.Point;
import synclab.exercises.api.Rewind;
import synclab.exercises.internal.labkit.HandoutRanges;
import synclab.exercises.internal.labkit.PositionHistory;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.internal.sequences.Sequence;
import synclab.exercises.internal.sequences.SequenceGenerator;

/**
 * Random calls for lab 6: ticks of every length, and shots aimed at the cap, at a tick, and before or after all that is
 * remembered.
 */
final class RewindSequences implements SequenceGenerator {
    private static final int LONGEST_TICK_MS = 1000;
    private static final int HIGHEST_CAP_MS = 15_000;
    private static final int LONGEST_DELAY_MS = 2000;

    @Override
    public Sequence<?> random(Luck luck, int length) {
        return game(luck, luck.oneOf(1, 2, 2, 2, 3, 3, 4), length);
    }

    @Override
    public List<Sequence<?>> extremes(Luck luck) {
        return List.of(
                game(luck, HandoutRanges.MOST_PLAYERS, 60),
                wholeAnswers(luck),
                unevenTicks(luck),
                longestHistory(luck, LONGEST_TICK_MS),
                longestHistory(luck, 1));
    }

    private static Sequence<RewindDriver> start(int capMillis, int firstMillis, List<Point> places) {
        return new Sequence<>(student -> new RewindDriver(RewindLab.create(student, capMillis), firstMillis, places));
    }

    private static Sequence<RewindDriver> game(Luck luck, int players, int length) {
        int tick = luck.oneOf(1, 8, 16, 33, 50, 50, 100, LONGEST_TICK_MS);
        boolean uneven = luck.oneIn(3);
        int cap = luck.oneIn(12)
                ? 0
                : tick * luck.between(0, 6) + luck.oneOf(0, luck.between(0, tick), luck.between(0, tick));
        int farthest = luck.oneOf(9000, HandoutRanges.LARGEST_COORDINATE);
        List<Point> last = luck.several(players, () -> luck.point(0, farthest));
        int first = luck.oneOf(0, 0, luck.anyOf(0, HandoutRanges.LARGEST_COUNT - (length + 1) * LONGEST_TICK_MS));
        Sequence<RewindDriver> sequence = start(cap, first, last);
        while (sequence.length() < length) {
            List<Point> now = luck.oneIn(4)
                    ? last
                    : last.stream().map(place -> luck.onFrom(place, farthest)).toList();
            last = now;
            if (luck.oneIn(2)) {
                int gap = uneven ? luck.between(1, Math.min(2 * tick, LONGEST_TICK_MS)) : tick;
                sequence.add(server -> server.tick(gap, now));
            } else {
                int shooter = luck.between(1, players);
                int wait = luck.oneOf(0, 0, tick, luck.between(0, tick));
                int age = luck.oneOf(
                        0,
                        cap,
                        cap + 1,
                        tick * luck.between(0, 6),
                        luck.between(0, cap),
                        luck.between(0, cap),
                        luck.between(0, 2 * cap),
                        luck.anyOf(0, HandoutRanges.LARGEST_COUNT));
                int delay = luck.oneIn(4) ? 0 : luck.between(0, Math.min(age, LONGEST_DELAY_MS));
                sequence.add(server -> server.shoot(shooter, wait, age - delay, delay, now));
            }
        }
        return sequence;
    }

    /**
     * Every right answer here is an exact quotient. A class that uses floating point can land just below it, and round
     * down.
     */
    private static Sequence<RewindDriver> wholeAnswers(Luck luck) {
        List<PositionHistory.Sample> samples = PositionHistory.atWholeSpeeds(luck);
        Point shooter = luck.point(0, 9000);
        Sequence<RewindDriver> sequence =
                start(LONGEST_TICK_MS, 0, List.of(shooter, samples.get(0).point()));
        for (int index = 1; index < samples.size(); index++) {
            int gap = samples.get(index).timeMs() - samples.get(index - 1).timeMs();
            List<Point> places = List.of(shooter, samples.get(index).point());
            sequence.add(server -> server.tick(gap, places));
            luck.several(4, () -> luck.between(0, gap))
                    .forEach(age -> sequence.add(server -> server.shoot(1, 0, age, 0, places)));
        }
        return sequence;
    }

    /** Long ticks among short ones, with a shot at the cap after each. */
    private static Sequence<RewindDriver> unevenTicks(Luck luck) {
        Supplier<List<Point>> places = () -> luck.several(2, () -> luck.point(0, HandoutRanges.LARGEST_COORDINATE));
        int cap = luck.between(100, 300);
        Sequence<RewindDriver> sequence = start(cap, 0, places.get());
        for (int tick = 0; tick < 200; tick++) {
            int gap = luck.anyOf(1, LONGEST_TICK_MS);
            List<Point> now = places.get();
            sequence.add(server -> server.tick(gap, now));
            sequence.add(server -> server.shoot(1, 0, cap, 0, now));
        }
        return sequence;
    }

    /** Uses the highest cap, with more history than the cap needs, near the end of the clock's range. */
    private static Sequence<RewindDriver> longestHistory(Luck luck, int tickMillis) {
        Supplier<List<Point>> places = () -> luck.several(2, () -> luck.point(0, HandoutRanges.LARGEST_COORDINATE));
        Sequence<RewindDriver> sequence =
                start(HIGHEST_CAP_MS, HandoutRanges.LARGEST_COUNT - 3 * HIGHEST_CAP_MS, places.get());
        int ticks = HIGHEST_CAP_MS / tickMillis + 20;
        for (int tick = 1; tick <= ticks; tick++) {
            List<Point> now = places.get();
            sequence.add(server -> server.tick(tickMillis, now));
            if (Integer.bitCount(tick - 2) == 1 || tick > ticks - 10) {
                int wait = luck.between(0, tickMillis - 1);
                int trip = luck.oneOf(HIGHEST_CAP_MS, HandoutRanges.LARGEST_COUNT);
                sequence.add(server -> server.shoot(2, wait, trip, LONGEST_DELAY_MS, now));
            }
        }
        return sequence;
    }

    /** Plays the server, whose clock never goes back. */
    private static final class RewindDriver {
        private final Rewind rewind;

        private int lastTickMillis;
        private int nowMillis;

        RewindDriver(Rewind rewind, int firstMillis, List<Point> places) {
            this.rewind = rewind;
            this.lastTickMillis = firstMillis;
            tick(0, places);
        }

        void tick(int gapMillis, List<Point> places) {
            nowMillis = Math.max(nowMillis, lastTickMillis + gapMillis);
            lastTickMillis = nowMillis;
            rewind.remember(nowMillis, places);
        }

        void shoot(int shooter, int millisAfterTick, int roundTripMillis, int delayMillis, List<Point> places) {
            nowMillis = Math.max(nowMillis, lastTickMillis + millisAfterTick);
            rewind.rewind(new Rewind.Shot(shooter, nowMillis, roundTripMillis, delayMillis), places);
        }
    }
}
