package synclab.exercises.internal.labs.prediction;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.api.Prediction;
import synclab.exercises.internal.labkit.HandoutRanges;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.internal.sequences.Sequence;
import synclab.exercises.internal.sequences.SequenceGenerator;

/**
 * Random calls for lab 3: every key against every wall, and snapshots that agree, nearly agree, disagree or come late.
 */
final class PredictionSequences implements SequenceGenerator {
    private static final int DEEPEST_BACKLOG = 2000;
    private static final int LONG_GAME_INPUTS = 12_000;

    /** Where a snapshot has the player. */
    private enum ServerPosition {
        ANYWHERE,
        AS_PREDICTED,
        AS_PREDICTED_BEFORE_ANY_CORRECTION,
        NEARLY_AS_PREDICTED,
        AS_IN_THE_LAST_SNAPSHOT,
        AS_SHOWN_NOW
    }

    @Override
    public Sequence<?> random(Luck luck, int length) {
        // On a small board the walls are hit often, and then the order of inputs matters.
        WalledMover mover = new WalledMover(luck.between(150, 900), luck.oneOf(1000, 2000, 3000, 9000));
        Sequence<PredictionDriver> sequence = start(luck, mover);
        int longestGap = luck.oneOf(1, 3, 300, HandoutRanges.LARGEST_COUNT / length / 2);
        while (sequence.length() < length) {
            inputs(sequence, luck, luck.oneOf(0, 1, 1, 2, 3, 5));
            int gap = luck.between(1, longestGap);
            int newlyApplied = luck.oneOf(0, 1, 1, 2, 3, 99);
            ServerPosition place =
                    luck.oneIn(4) ? ServerPosition.ANYWHERE : luck.oneOf(List.of(ServerPosition.values()));
            Point anywhere = luck.point(0, mover.wall());
            int late = luck.oneOf(0, 0, 1, 2, longestGap, 3 * longestGap);
            sequence.add(
                    luck.oneIn(3)
                            ? client -> client.lateSnapshot(late, anywhere)
                            : client -> client.snapshot(gap, newlyApplied, place, anywhere));
        }
        return sequence;
    }

    /** On the largest board no wall is near, so every input leaves its mark on the position. */
    @Override
    public List<Sequence<?>> extremes(Luck luck) {
        WalledMover mover = new WalledMover(luck.between(50, 200), HandoutRanges.LARGEST_COORDINATE);
        Sequence<PredictionDriver> backlog = start(luck, mover);
        int pending = 0;
        for (int depth : new int[] {12, 24, 40, 70, 140, 270, 530, 1050, DEEPEST_BACKLOG}) {
            luck.several(depth - pending, luck::move).forEach(key -> backlog.add(client -> client.input(key)));
            snapshot(backlog, luck, 0);
            pending = depth;
        }
        for (int newlyApplied : new int[] {1, 2, 300, 1, 1000, DEEPEST_BACKLOG}) {
            snapshot(backlog, luck, newlyApplied);
        }
        Sequence<PredictionDriver> longGame = start(luck, mover);
        inputs(longGame, luck, 7);
        for (int given = 0; given < LONG_GAME_INPUTS; given += 40) {
            inputs(longGame, luck, 40);
            snapshot(longGame, luck, 40);
        }
        longGame.add(client -> client.lateSnapshot(HandoutRanges.LARGEST_COUNT, new Point(0, 0)));
        longGame.add(
                client -> client.snapshot(HandoutRanges.LARGEST_COUNT, 1, ServerPosition.ANYWHERE, new Point(0, 0)));
        return List.of(backlog, longGame);
    }

    private static Sequence<PredictionDriver> start(Luck luck, WalledMover mover) {
        Point start = luck.point(0, mover.wall());
        return new Sequence<>(
                student -> new PredictionDriver(PredictionLab.create(student, start, mover), start, mover));
    }

    private static void inputs(Sequence<PredictionDriver> sequence, Luck luck, int count) {
        luck.several(count, luck::key).forEach(key -> sequence.add(client -> client.input(key)));
    }

    private static void snapshot(Sequence<PredictionDriver> sequence, Luck luck, int newlyApplied) {
        Point middle = luck.point(100_000, 150_000);
        sequence.add(client -> client.snapshot(1, newlyApplied, ServerPosition.ANYWHERE, middle));
    }

    /** Plays the client and its server: it numbers the inputs and the snapshots. */
    private static final class PredictionDriver {
        private final Prediction prediction;
        private final WalledMover mover;
        private final List<Key> inputs = new ArrayList<>();

        /** At index k, where the player was shown when input k was given. */
        private final List<Point> firstShown = new ArrayList<>();

        /** By tick: the ack of each snapshot that was the newest when it came. */
        private final NavigableMap<Integer, Integer> acks = new TreeMap<>(Map.of(0, 0));

        private Point confirmed;
        private Point shown;

        PredictionDriver(Prediction prediction, Point start, WalledMover mover) {
            this.prediction = prediction;
            this.mover = mover;
            this.confirmed = start;
            this.shown = start;
            firstShown.add(start);
        }

        void input(Key key) {
            inputs.add(key);
            shown = mover.move(shown, key);
            firstShown.add(shown);
            prediction.onInput(inputs.size(), key);
        }

        void snapshot(int ticksLater, int newlyApplied, ServerPosition place, Point anywhere) {
            int tick = (int) Math.min((long) acks.lastKey() + ticksLater, HandoutRanges.LARGEST_COUNT);
            int ack = Math.min(acks.lastEntry().getValue() + newlyApplied, inputs.size());
            Point predicted = predictedAfter(ack);
            confirmed = switch (place) {
                case ANYWHERE -> anywhere;
                case AS_PREDICTED -> predicted;
                case AS_PREDICTED_BEFORE_ANY_CORRECTION -> firstShown.get(ack);
                case NEARLY_AS_PREDICTED ->
                    anywhere.x() < anywhere.y()
                            ? new Point(Math.abs(predicted.x() - 1), predicted.y())
                            : new Point(predicted.x(), Math.abs(predicted.y() - 1));
                case AS_IN_THE_LAST_SNAPSHOT -> confirmed;
                case AS_SHOWN_NOW -> shown;
            };
            acks.put(tick, ack);
            shown = predictedAfter(inputs.size());
            prediction.onSnapshot(tick, ack, confirmed);
        }

        void lateSnapshot(int ticksEarlier, Point position) {
            if (acks.lastKey() > 0) {
                int tick = Math.max(1, acks.lastKey() - ticksEarlier);
                prediction.onSnapshot(tick, acks.floorEntry(tick).getValue(), position);
            }
        }

        private Point predictedAfter(int number) {
            return PredictionReferee.replay(
                    mover, confirmed, inputs.subList(acks.lastEntry().getValue(), number));
        }
    }
}
