package synclab.exercises.internal.labs.prediction;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.api.Prediction;
import synclab.exercises.internal.referee.Mismatch;
import synclab.exercises.internal.referee.SuspectedMistakes;

/**
 * Checks each position from the student's {@link Prediction}. The right one is the newest snapshot's, with every later
 * input replayed.
 */
final class PredictionReferee implements Prediction {
    private final Prediction student;
    private final SuspectedMistakes suspects;
    private final Mover mover;

    /** Input k is at index k - 1. */
    private final List<Key> inputs = new ArrayList<>();

    private Point shown;
    private int newestTick;
    private int newestAck;

    PredictionReferee(Prediction student, SuspectedMistakes suspects, Point start, Mover mover) {
        this.student = student;
        this.suspects = suspects;
        this.mover = mover;
        this.shown = start;
    }

    static Point replay(Mover mover, Point from, List<Key> keys) {
        Point point = from;
        for (Key key : keys) {
            point = mover.move(point, key);
        }
        return point;
    }

    @Override
    public Point onInput(int number, Key key) {
        inputs.add(key);
        Point expected = mover.move(shown, key);
        Point actual = student.onInput(number, key);
        suspects.on(actual.equals(expected))
                .suspect(
                        "no-prediction",
                        () -> actual.equals(shown),
                        "Your player does not move. Apply each input at once, without waiting for the server.")
                .enforce(() -> new Mismatch(
                        "wrong-start",
                        expected,
                        actual,
                        "Rule 2: input " + number + " goes one move on from " + shown
                                + ", where you last showed the player."));
        shown = expected;
        return actual;
    }

    @Override
    public Point onSnapshot(int tick, int ack, Point position) {
        Point actual = student.onSnapshot(tick, ack, position);
        if (tick <= newestTick) {
            suspects.on(actual.equals(shown))
                    .enforce(() -> new Mismatch(
                            "stale-snapshot",
                            shown,
                            actual,
                            "Rule 4: this snapshot is of tick " + tick + ", and you already have tick " + newestTick
                                    + ", so it changes nothing."));
            return actual;
        }
        Point expected = replay(mover, position, inputsAfter(ack));
        suspects.on(actual.equals(expected))
                .suspect(
                        "snaps",
                        () -> actual.equals(position),
                        "You jump back to the server's position, which is a round trip old, and replay nothing.")
                .suspect(
                        "ignores-snapshot",
                        () -> actual.equals(shown),
                        "You keep your own guess, whatever the server says.")
                .suspect(
                        "replays-acknowledged",
                        () -> actual.equals(replay(mover, position, inputsAfter(ack - 1))),
                        "You are one move ahead: the snapshot already includes the input that ack names.")
                .suspect(
                        "skips-pending",
                        () -> actual.equals(replay(mover, position, inputsAfter(ack + 1))),
                        "You are one move behind: the snapshot does not include the input after the one that ack names.")
                .suspect(
                        "replays-backwards",
                        () -> actual.equals(replay(mover, position, reversed(inputsAfter(ack)))),
                        "You replay the newest input first. Against a wall, the order matters.")
                .suspect(
                        "ignores-same-ack",
                        () -> actual.equals(ack == newestAck ? shown : expected)
                                || (newestTick == 0 && actual.equals(expected)),
                        "You ignore a newer snapshot whose ack has not changed, but the server may have moved the player.")
                .enforce(() -> new Mismatch(
                        "wrong-replay",
                        expected,
                        actual,
                        "Rule 3: start from " + position + ", and replay " + pendingAfter(ack) + "."));
        newestTick = tick;
        newestAck = ack;
        shown = expected;
        return actual;
    }

    private String pendingAfter(int ack) {
        return switch (inputs.size() - ack) {
            case 0 -> "nothing";
            case 1 -> "input " + inputs.size();
            default -> "inputs " + (ack + 1) + " to " + inputs.size() + ", in order";
        };
    }

    private List<Key> inputsAfter(int number) {
        return inputs.subList(Math.max(0, Math.min(number, inputs.size())), inputs.size());
    }

    private static List<Key> reversed(List<Key> keys) {
        List<Key> copy = new ArrayList<>(keys);
        Collections.reverse(copy);
        return copy;
    }
}
