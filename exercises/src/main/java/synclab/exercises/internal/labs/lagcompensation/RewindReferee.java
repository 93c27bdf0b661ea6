package synclab.exercises.internal.labs.lagcompensation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import synclab.exercises.api.Point;
import synclab.exercises.api.Rewind;
import synclab.exercises.internal.labkit.PositionHistory;
import synclab.exercises.internal.referee.Mismatch;
import synclab.exercises.internal.referee.SuspectedMistakes;

/** Checks the student's {@link Rewind}. It keeps every position that it is told, and so knows what each shooter saw. */
final class RewindReferee implements Rewind {
    private final Rewind student;
    private final SuspectedMistakes suspects;
    private final int capMillis;
    private final List<PositionHistory> trails = new ArrayList<>();

    RewindReferee(Rewind student, SuspectedMistakes suspects, int capMillis) {
        this.student = student;
        this.suspects = suspects;
        this.capMillis = capMillis;
    }

    @Override
    public void remember(int timeMs, List<Point> players) {
        for (int index = 0; index < players.size(); index++) {
            if (index == trails.size()) {
                trails.add(new PositionHistory());
            }
            trails.get(index).add(new PositionHistory.Sample(timeMs, players.get(index)));
        }
        student.remember(timeMs, players);
    }

    @Override
    public List<Point> rewind(Shot shot, List<Point> players) {
        int trip = shot.roundTripMs();
        int delay = shot.interpolationMs();
        int moment = shot.nowMs() - Math.min(trip + delay, capMillis);
        List<Point> expected = pictureAt(moment, shot, players);
        List<Point> actual = student.rewind(shot, players);
        Predicate<Integer> goesBack = millis -> actual.equals(pictureAt(shot.nowMs() - millis, shot, players));
        suspects.on(actual.equals(expected))
                .suspect(
                        "judges-present",
                        () -> actual.equals(players) || goesBack.test(0),
                        "You leave everyone where they are now.")
                .suspect(
                        "no-cap",
                        () -> goesBack.test(trip + delay),
                        "You ignore the cap, so a liar could shoot at any moment of the past.")
                .suspect(
                        "caps-trip-alone",
                        () -> goesBack.test(Math.min(trip, capMillis) + delay),
                        "You cap the round trip, and then add the interpolation delay. Cap their sum.")
                .suspect(
                        "forgets-interpolation",
                        () -> goesBack.test(Math.min(trip, capMillis)),
                        "You go back by the round trip alone, but the shooter also draws behind its snapshots.")
                .suspect(
                        "half-trip",
                        () -> goesBack.test(Math.min(trip / 2 + delay, capMillis)),
                        "You go back by half the round trip. All of it counts: the picture went one way, and the shot came back.")
                .enforce(() -> brokenRule(shot, moment, expected, actual));
        return actual;
    }

    private List<Point> pictureAt(int moment, Shot shot, List<Point> players) {
        return IntStream.range(0, players.size())
                .mapToObj(index -> index + 1 == shot.shooter()
                        ? players.get(index)
                        : trails.get(index).at(moment))
                .toList();
    }

    private Mismatch brokenRule(Shot shot, int moment, List<Point> expected, List<Point> actual) {
        if (actual.size() != expected.size()) {
            return new Mismatch(
                    "wrong-size", expected, actual, "Give one place for each player, the shooter included.");
        }
        int index = Arrays.mismatch(expected.toArray(), actual.toArray());
        String wanted = "player " + (index + 1) + " at " + expected.get(index);
        String given = "at " + actual.get(index);
        if (index + 1 == shot.shooter()) {
            return new Mismatch(
                    "moves-shooter",
                    wanted,
                    given,
                    "Rule 4: this player fired, and so stays where the list that came with the shot has it.");
        }
        PositionHistory.Sample from = trails.get(index).before(moment);
        PositionHistory.Sample to = trails.get(index).after(moment);
        String when = "Rule 1: the moment is " + shot.nowMs() + " - min(" + capMillis + ", " + shot.roundTripMs()
                + " + " + shot.interpolationMs() + ") = " + moment + " ms. ";
        String where = from.equals(to)
                ? "Rule 3: the nearest tick is that of " + from.timeMs() + " ms."
                : "Rule 2: blend " + from.point() + ", of " + from.timeMs() + " ms, with " + to.point() + ", of "
                        + to.timeMs() + " ms, with one integer division, done last.";
        return new Mismatch(
                PositionHistory.differByRounding(expected.get(index), actual.get(index)) ? "one-out" : "wrong-place",
                wanted,
                given,
                when + where);
    }
}
