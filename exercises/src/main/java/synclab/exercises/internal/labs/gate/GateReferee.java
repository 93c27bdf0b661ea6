package synclab.exercises.internal.labs.gate;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import synclab.exercises.api.FrameGate;
import synclab.exercises.api.Key;
import synclab.exercises.child.Shown;
import synclab.exercises.internal.referee.Mismatch;
import synclab.exercises.internal.referee.SuspectedMistakes;

/**
 * Checks the student's {@link FrameGate}. It keeps every input, and so knows when the gate must open and with which
 * keys.
 */
final class GateReferee implements FrameGate {
    /** What has come for one frame. */
    private static final class FrameInputs {
        final SortedMap<Integer, Key> keys = new TreeMap<>();

        /** The players whose input has come since this became the next frame. */
        final BitSet timely = new BitSet();

        int copies;
    }

    private final FrameGate student;
    private final SuspectedMistakes suspects;
    private final int players;
    private final Map<Integer, FrameInputs> frames = new HashMap<>();

    private int next = 1;
    private List<Key> lastRun = List.of();

    GateReferee(FrameGate student, SuspectedMistakes suspects, int players) {
        this.student = student;
        this.suspects = suspects;
        this.players = players;
    }

    @Override
    public void receive(int player, int firstFrame, List<Key> keys) {
        for (int frame = Math.max(firstFrame, next); frame < firstFrame + keys.size(); frame++) {
            FrameInputs arrivals = arrivalsOf(frame);
            arrivals.keys.put(player, keys.get(frame - firstFrame));
            arrivals.copies++;
            if (frame == next) {
                arrivals.timely.set(player);
            }
        }
        student.receive(player, firstFrame, keys);
    }

    @Override
    public Optional<List<Key>> nextFrame() {
        FrameInputs arrivals = arrivalsOf(next);
        Optional<List<Key>> expected =
                Optional.of(List.copyOf(arrivals.keys.values())).filter(keys -> keys.size() == players);
        Optional<List<Key>> actual = student.nextFrame();
        boolean right = actual.equals(expected);
        suspects.on(right)
                .suspect(
                        "counts-packets",
                        () -> actual.isPresent() == arrivals.copies >= players && (right || expected.isEmpty()),
                        "You count copies, so a repeat stands in for another player. Ask which players you have heard from.")
                .suspect(
                        "discards-early",
                        () -> arrivals.timely.cardinality() == players ? right : actual.isEmpty(),
                        "You drop inputs that come before their frame is the next one. They may never be sent again.")
                .suspect(
                        "runs-again",
                        () -> next == 1 ? right : actual.equals(Optional.of(lastRun)),
                        "You give the same frame again. Move on once a frame has run.")
                .suspect(
                        "guesses",
                        () -> right
                                || actual.filter(keys -> fillsTheGaps(keys, arrivals))
                                        .isPresent(),
                        "You fill in a guess. Lockstep never does: the peer that has the real input would play another game.")
                .enforce(() -> brokenRule(expected, actual, arrivals));
        if (actual.isPresent()) {
            lastRun = actual.get();
            frames.remove(next++);
        }
        return actual;
    }

    /** Whether these are the keys that have come, with STAY or the last frame's key for each that has not. */
    private boolean fillsTheGaps(List<Key> keys, FrameInputs arrivals) {
        return keys.size() == players
                && IntStream.range(0, players)
                        .allMatch(index -> arrivals.keys.containsKey(index + 1)
                                ? keys.get(index) == arrivals.keys.get(index + 1)
                                : keys.get(index) == Key.STAY || (next > 1 && keys.get(index) == lastRun.get(index)));
    }

    private Mismatch brokenRule(Optional<List<Key>> expected, Optional<List<Key>> actual, FrameInputs arrivals) {
        String wanted = Shown.of(expected) + " for frame " + next;
        if (expected.isEmpty()) {
            int missing = IntStream.rangeClosed(1, players)
                    .filter(player -> !arrivals.keys.containsKey(player))
                    .findFirst()
                    .orElseThrow();
            return new Mismatch(
                    "opens-early",
                    wanted,
                    actual,
                    "Rule 3: player " + missing + "'s input for frame " + next
                            + " has not come, so the frame must wait.");
        }
        return actual.isEmpty()
                ? new Mismatch(
                        "stays-shut",
                        wanted,
                        actual,
                        "Rules 2 and 4: every player's input for frame " + next + " has come, so the frame must run.")
                : new Mismatch(
                        "wrong-keys",
                        wanted,
                        actual,
                        "Rules 1 and 4: list this frame's keys by player number. Key i of a packet belongs to frame firstFrame + i.");
    }

    private FrameInputs arrivalsOf(int frame) {
        return frames.computeIfAbsent(frame, unused -> new FrameInputs());
    }
}
