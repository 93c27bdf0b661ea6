package synclab.exercises.internal.labs.rollback;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.exercises.api.Key;
import synclab.exercises.api.Rollback;
import synclab.exercises.child.Shown;
import synclab.exercises.internal.referee.Mismatch;
import synclab.exercises.internal.referee.SuspectedMistakes;

/**
 * Checks that each frame from the student's {@link Rollback}, and every frame before it, ran with the best known keys.
 */
final class RollbackReferee implements Rollback {
    private static final String NEWEST_KEY = "You use a player's newest key even for frames whose real key you hold.";

    private final Rollback student;
    private final SuspectedMistakes suspects;
    private final int limit;
    private final FrameTree tree;

    /** By player, from index 0: its real inputs, from frame 1. */
    private final List<List<Key>> real;

    /** Frames that ran on real inputs alone, as did all before them. They need not be checked again. */
    private final Set<Frame> settled = new HashSet<>();

    private Frame present = FrameTree.START;

    RollbackReferee(Rollback student, SuspectedMistakes suspects, int players, int limit, FrameTree tree) {
        this.student = student;
        this.suspects = suspects;
        this.limit = limit;
        this.tree = tree;
        this.real = Stream.<List<Key>>generate(ArrayList::new).limit(players).toList();
    }

    @Override
    public void receive(int player, int frame, Key key) {
        real.get(player - 1).add(key);
        student.receive(player, frame, key);
    }

    @Override
    public Frame repair() {
        Optional<Frame> wrongBefore = firstWrong(present);
        int stepsBefore = tree.stepsRun();
        Frame actual = tree.known(student.repair());
        int steps = tree.stepsRun() - stepsBefore;
        if (actual.number() != present.number()) {
            throw new Mismatch(
                    "wrong-frame",
                    "frame " + present.number(),
                    "frame " + actual.number(),
                    "Rule 3: a repair ends on the frame that it began on. To run a frame again, step from the one before it, then run every frame since.");
        }
        Optional<Frame> wrong = firstWrong(actual);
        SuspectedMistakes.Ruling ruling = suspects.on(wrong.isEmpty());
        if (wrongBefore.isPresent()) {
            suspectRepair(ruling, wrongBefore.get(), actual);
        }
        ruling.suspect(
                        "newest-key",
                        () -> actual.equals(present)
                                ? wrong.isEmpty()
                                : tree.keysOf(actual).equals(newestKeys()),
                        NEWEST_KEY)
                .enforce(() -> wrongKeys("not-repaired", "Rules 1 and 3", wrong.orElseThrow()));
        if (steps > (wrongBefore.isPresent() ? limit : 0)) {
            throw wrongBefore.isPresent()
                    ? new Mismatch(
                            "needless-steps",
                            "at most " + limit + " steps",
                            steps + " steps",
                            "Rule 4: a repair never takes more steps than the limit.")
                    : new Mismatch(
                            "needless-steps",
                            "no step",
                            steps + " steps",
                            "Rule 4: every frame had run on the best known keys already.");
        }
        present = actual;
        return actual;
    }

    @Override
    public Optional<Frame> advance() {
        int next = present.number() + 1;
        boolean mayRun = next - realThrough() <= limit;
        Optional<Frame> actual = student.advance().map(tree::known);
        suspects.on(actual.isPresent() == mayRun)
                .suspect("ignores-limit", actual::isPresent, "You never wait.")
                .enforce(() -> {
                    String rule =
                            "Rule 2: every input is real up to frame " + realThrough() + ", so frame " + next + " is "
                                    + Math.max(0, next - realThrough()) + " past that, and the limit is " + limit + ".";
                    return mayRun
                            ? new Mismatch("waits", "frame " + next, "empty", rule)
                            : new Mismatch("past-limit", "empty", "frame " + next, rule);
                });
        if (actual.isEmpty()) {
            return actual;
        }
        Frame frame = actual.get();
        if (frame.number() != next) {
            throw new Mismatch(
                    "wrong-frame",
                    "frame " + next,
                    "frame " + frame.number(),
                    "Rule 2: step once, from the newest frame.");
        }
        Optional<Frame> wrong = firstWrong(frame);
        suspects.on(wrong.isEmpty())
                .suspect(
                        "newest-key",
                        () -> tree.keysOf(frame).equals(newestKeys())
                                && wrong.orElse(frame).equals(frame),
                        NEWEST_KEY)
                .enforce(() -> wrong.orElseThrow().equals(frame)
                        ? wrongKeys("wrong-guess", "Rules 1 and 2", frame)
                        : wrongKeys(
                                "unsaved-repair",
                                "You stepped from another frame than the one that repair returned. Rule 1",
                                wrong.orElseThrow()));
        present = frame;
        return actual;
    }

    /** Compares the frames from the first wrong one on, as they were before the repair and after it. */
    private void suspectRepair(SuspectedMistakes.Ruling ruling, Frame firstWrong, Frame repaired) {
        List<Frame> before = List.copyOf(tree.pathTo(present, frame -> frame.number() < firstWrong.number()));
        List<Frame> after = List.copyOf(tree.pathTo(repaired, frame -> frame.number() < firstWrong.number()));
        ruling.suspect("no-rollback", () -> repaired.equals(present), "You never run a frame again.")
                .suspect(
                        "restores-late",
                        () -> after.get(0).equals(firstWrong)
                                && after.stream().skip(1).allMatch(this::isRight),
                        "You restore the frame that was wrong, which already includes the wrong guess. Step from the frame before it.")
                .suspect(
                        "stale-guesses",
                        () -> IntStream.range(0, after.size())
                                .allMatch(index ->
                                        tree.keysOf(after.get(index)).equals(withOldGuesses(before.get(index)))),
                        "You put in the real keys, but keep the old guesses after them. Guess again for every frame that you run again.");
    }

    private Mismatch wrongKeys(String mistake, String rules, Frame frame) {
        int number = frame.number();
        int index =
                Arrays.mismatch(tree.keysOf(frame).toArray(), bestFor(number).toArray());
        int held = real.get(index).size();
        String why = number <= held ? "its real key" : held > 0 ? "its newest real key" : "since no real key has come";
        return new Mismatch(
                mistake,
                "frame " + number + " run with " + Shown.of(bestFor(number)),
                "run with " + Shown.of(tree.keysOf(frame)),
                rules + ": player " + (index + 1) + "'s best known key for frame " + number + " is "
                        + bestFor(number).get(index) + ", " + why + ".");
    }

    private Optional<Frame> firstWrong(Frame newest) {
        int realThrough = realThrough();
        for (Frame frame : tree.pathTo(newest, settled::contains)) {
            if (!isRight(frame)) {
                return Optional.of(frame);
            }
            if (frame.number() <= realThrough) {
                settled.add(frame);
            }
        }
        return Optional.empty();
    }

    private boolean isRight(Frame frame) {
        return tree.keysOf(frame).equals(bestFor(frame.number()));
    }

    private List<Key> bestFor(int frame) {
        List<Key> best = new ArrayList<>();
        for (List<Key> keys : real) {
            best.add(keys.isEmpty() ? Key.STAY : keys.get(Math.min(frame, keys.size()) - 1));
        }
        return best;
    }

    private List<Key> newestKeys() {
        return bestFor(Integer.MAX_VALUE);
    }

    private List<Key> withOldGuesses(Frame old) {
        return IntStream.range(0, real.size())
                .mapToObj(index -> old.number() <= real.get(index).size()
                        ? real.get(index).get(old.number() - 1)
                        : tree.keysOf(old).get(index))
                .toList();
    }

    private int realThrough() {
        return real.stream().mapToInt(List::size).min().orElseThrow();
    }
}
