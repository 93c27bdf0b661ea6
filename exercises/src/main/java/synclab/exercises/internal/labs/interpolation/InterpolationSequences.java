package synclab.exercises.internal.labs.interpolation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import synclab.exercises.api.Interpolation;
import synclab.exercises.api.Point;
import synclab.exercises.internal.labkit.HandoutRanges;
import synclab.exercises.internal.labkit.PositionHistory;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.internal.sequences.Sequence;
import synclab.exercises.internal.sequences.SequenceGenerator;

/**
 * Random calls for lab 4: snapshots that come early, late and twice, at every spacing, while the moment to draw moves
 * on.
 */
final class InterpolationSequences implements SequenceGenerator {
    private static final int EARLIEST_MOMENT = -60_000;
    private static final int DEEPEST_BUFFER = 10_000;

    @Override
    public Sequence<?> random(Luck luck, int length) {
        int spacing = luck.oneOf(1, 7, 16, 33, 50, 100, 100, 1000, 60_000);
        int first = luck.oneOf(0, 0, luck.anyOf(0, HandoutRanges.LARGEST_COUNT - 8 * spacing * (length + 2)));
        int farthest = luck.oneOf(9000, HandoutRanges.LARGEST_COORDINATE);
        Sequence<InterpolationDriver> sequence = start();
        Map<Integer, Point> places = new HashMap<>();
        // The moment, counted from the first tick.
        int now = Math.max(EARLIEST_MOMENT, -spacing * luck.between(0, 3));
        while (sequence.length() < length) {
            if (luck.oneIn(2)) {
                int time = first + spacing * Math.max(0, now / spacing + luck.between(-2, 6));
                Point place = places.computeIfAbsent(
                        time,
                        unused -> luck.onFrom(
                                places.getOrDefault(time - spacing * luck.oneOf(1, 1, 2), new Point(0, 0)), farthest));
                snapshot(sequence, time, place);
            } else {
                now += luck.oneOf(
                        0,
                        1,
                        luck.between(0, spacing),
                        luck.between(0, spacing),
                        spacing - Math.floorMod(now, spacing),
                        luck.between(0, 6 * spacing));
                draw(sequence, first + now);
            }
        }
        return sequence;
    }

    @Override
    public List<Sequence<?>> extremes(Luck luck) {
        return List.of(twoPlaces(luck), wholeAnswers(luck), longGaps(luck), deepBuffer(luck), random(luck, 3000));
    }

    /** Five snapshots at a time, in any order, of a player who only ever stands in one of two places. */
    private static Sequence<InterpolationDriver> twoPlaces(Luck luck) {
        Sequence<InterpolationDriver> sequence = start();
        List<Point> places = luck.several(2, () -> luck.point(0, 9000));
        for (int first = 0; first < 100_000; first += 500) {
            List<Integer> times = List.of(first, first + 100, first + 200, first + 300, first + 400);
            luck.shuffled(times).forEach(time -> snapshot(sequence, time, luck.oneOf(places)));
            times.forEach(time -> draw(sequence, time - luck.between(0, 99)));
        }
        return sequence;
    }

    /**
     * Every right answer here is an exact quotient. A class that uses floating point can land just below it, and round
     * down.
     */
    private static Sequence<InterpolationDriver> wholeAnswers(Luck luck) {
        Sequence<InterpolationDriver> sequence = start();
        PositionHistory.Sample last = null;
        for (PositionHistory.Sample sample : PositionHistory.atWholeSpeeds(luck)) {
            snapshot(sequence, sample.timeMs(), sample.point());
            for (int quarter = 0; last != null && quarter < 4; quarter++) {
                int span = (sample.timeMs() - last.timeMs()) / 4;
                draw(sequence, last.timeMs() + quarter * span + luck.between(0, span));
            }
            last = sample;
        }
        return sequence;
    }

    private static Sequence<InterpolationDriver> longGaps(Luck luck) {
        Sequence<InterpolationDriver> sequence = start();
        int last = 0;
        snapshot(sequence, last, luck.point(0, 1000));
        draw(sequence, EARLIEST_MOMENT);
        boolean far = true;
        for (int time : new int[] {9000, 70_000, 4_000_000, 100_000_000, HandoutRanges.LARGEST_COUNT}) {
            snapshot(sequence, time, far ? luck.point(250_000, HandoutRanges.LARGEST_COORDINATE) : luck.point(0, 1000));
            draw(sequence, luck.between(last, last / 2 + time / 2));
            draw(sequence, time - 1);
            draw(sequence, time);
            last = time;
            far = !far;
        }
        return sequence;
    }

    /** All the snapshots come before the first is drawn, and the earliest ones come last. */
    private static Sequence<InterpolationDriver> deepBuffer(Luck luck) {
        Sequence<InterpolationDriver> sequence = start();
        int count = DEEPEST_BUFFER + 1; // One lies behind the first moment drawn.
        IntStream.range(0, count)
                .forEach(index -> snapshot(sequence, 4 * ((index + 100) % count), luck.point(0, 9000)));
        for (int time = 1; time < 4 * DEEPEST_BUFFER; time += luck.between(1, 400)) {
            draw(sequence, time);
        }
        draw(sequence, 4 * DEEPEST_BUFFER - 1);
        return sequence;
    }

    private static Sequence<InterpolationDriver> start() {
        return new Sequence<>(student -> new InterpolationDriver(InterpolationLab.create(student)));
    }

    private static void snapshot(Sequence<InterpolationDriver> sequence, int timeMs, Point place) {
        sequence.add(screen -> screen.snapshot(timeMs, place));
    }

    private static void draw(Sequence<InterpolationDriver> sequence, int timeMs) {
        sequence.add(screen -> screen.draw(timeMs));
    }

    /** Plays the client, which draws nothing until it has a snapshot. */
    private static final class InterpolationDriver {
        private final Interpolation interpolation;

        private boolean hasSnapshot;

        InterpolationDriver(Interpolation interpolation) {
            this.interpolation = interpolation;
        }

        void snapshot(int timeMs, Point place) {
            hasSnapshot = true;
            interpolation.onSnapshot(timeMs, place);
        }

        void draw(int timeMs) {
            if (hasSnapshot) {
                interpolation.positionAt(timeMs);
            }
        }
    }
}
