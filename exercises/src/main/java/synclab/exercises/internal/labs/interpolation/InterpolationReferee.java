package synclab.exercises.internal.labs.interpolation;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import synclab.exercises.api.Interpolation;
import synclab.exercises.api.Point;
import synclab.exercises.internal.labkit.PositionHistory;
import synclab.exercises.internal.labkit.PositionHistory.Sample;
import synclab.exercises.internal.referee.Mismatch;
import synclab.exercises.internal.referee.SuspectedMistakes;

/**
 * Checks each position from the student's {@link Interpolation}, and compares a wrong one with what the usual mistakes
 * would give.
 */
final class InterpolationReferee implements Interpolation {
    private final Interpolation student;
    private final SuspectedMistakes suspects;
    private final PositionHistory trail = new PositionHistory();
    private final Deque<Sample> lastTwo = new ArrayDeque<>();

    /** The gap between the first two snapshots that were blended, or 0 until then. */
    private int firstGap;

    InterpolationReferee(Interpolation student, SuspectedMistakes suspects) {
        this.student = student;
        this.suspects = suspects;
    }

    @Override
    public void onSnapshot(int timeMs, Point position) {
        Sample sample = new Sample(timeMs, position);
        trail.add(sample);
        lastTwo.add(sample);
        if (lastTwo.size() > 2) {
            lastTwo.remove();
        }
        student.onSnapshot(timeMs, position);
    }

    @Override
    public Point positionAt(int timeMs) {
        Sample from = trail.before(timeMs);
        Sample to = trail.after(timeMs);
        int gap = to.timeMs() - from.timeMs();
        int elapsed = timeMs - from.timeMs();
        Point expected = trail.at(timeMs);
        Point actual = student.positionAt(timeMs);
        Sample older = lastTwo.getFirst();
        Sample newer = lastTwo.getLast();
        SuspectedMistakes.Ruling ruling = suspects.on(actual.equals(expected))
                .suspect(
                        "last-one",
                        () -> actual.equals(newer.point()),
                        "You give the snapshot that arrived last, whatever the moment.")
                .suspect(
                        "last-two",
                        () -> List.of(older.point(), newer.point(), PositionHistory.blend(older, newer, timeMs))
                                .contains(actual),
                        "You use the two snapshots that arrived last. Keep a buffer, in order of time.");
        if (gap == 0) {
            ruling.enforce(() -> new Mismatch(
                    "no-hold",
                    expected,
                    actual,
                    "Rule 3: there is no snapshot " + (timeMs < from.timeMs() ? "at or before " : "after ") + timeMs
                            + " ms, so the player stands at the one of " + from.timeMs() + " ms."));
            return actual;
        }
        firstGap = firstGap == 0 ? gap : firstGap;
        Predicate<IntUnaryOperator> goes = share -> actual.equals(PositionHistory.onEachAxis(from, to, share));
        ruling.suspect(
                        "no-blend",
                        () -> actual.equals(from.point()),
                        "You always give the earlier snapshot. In integers, elapsed / gap alone is 0.")
                .suspect(
                        "divides-first",
                        () -> goes.test(distance -> distance / gap * elapsed),
                        "You divide first, which drops the remainder. Multiply first: distance * elapsed / gap.")
                .suspect(
                        "overflow",
                        () -> goes.test(distance -> distance * elapsed / gap),
                        "You work out distance * elapsed in an int, where it does not fit. Use a long.")
                .suspect(
                        "even-spacing",
                        () -> goes.test(distance -> (int) ((long) distance * elapsed / firstGap)),
                        "You divide by the first gap that you saw. Gaps differ, so divide by this one.")
                .enforce(() -> new Mismatch(
                        PositionHistory.differByRounding(actual, expected) ? "one-out" : "wrong-blend",
                        expected,
                        actual,
                        "Rule 2: " + timeMs + " ms lies between the snapshots of " + from.timeMs() + " and "
                                + to.timeMs() + " ms. Go "
                                + elapsed + "/" + gap + " of the way from " + from.point() + " to " + to.point()
                                + ", with one integer division, done last."));
        return actual;
    }
}
