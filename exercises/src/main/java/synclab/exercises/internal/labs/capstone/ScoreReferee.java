package synclab.exercises.internal.labs.capstone;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import synclab.core.game.Thing;
import synclab.exercises.internal.gamejvm.GameServices;
import synclab.exercises.labs.Failure;

/** Judges the scores, by what the other two referees have just seen in the same advance. */
record ScoreReferee(Reward reward, ShotReferee shots, PrizeReferee prizes) implements RuleReferee {
    @Override
    public List<Thing> subjectIn(Scene scene) {
        return List.of();
    }

    @Override
    public Optional<Failure> started(Scene scene) {
        return compare(Collections.nCopies(scene.scores().size(), 0), scene, () -> "Rule 4: scores start at 0.");
    }

    @Override
    public Optional<Failure> acted(Scene before, GameServices.Turn turn, Scene after) {
        return compare(before.scores(), after, () -> "Rule 4: only advance changes a score.");
    }

    @Override
    public Optional<Failure> advanced(Scene before, Scene after) {
        List<Integer> expected = new ArrayList<>(before.scores());
        List<String> events = new ArrayList<>();
        for (PrizeReferee.Payment payment : prizes.lastPayments()) {
            expected.set(payment.player() - 1, expected.get(payment.player() - 1) + payment.points());
            events.add(payment.prize() + " pays player " + payment.player());
        }
        for (ShotReferee.Hit hit : shots.lastHits()) {
            Thing owner = before.players().get(hit.shot().get("owner") - 1);
            for (int index = 0; index < expected.size(); index++) {
                expected.set(index, expected.get(index) + reward.gain(index + 1, owner, hit.victim()));
            }
            events.add(0, "a shot of " + owner + " hits " + hit.victim());
        }
        return compare(
                expected,
                after,
                () -> "Rule 4 says where a score is kept, and what adds to it. The scores were " + before.scores()
                        + ", and then " + summaryOf(events) + ".");
    }

    private static String summaryOf(List<String> events) {
        int shown = 3;
        return events.isEmpty()
                ? "nothing scored"
                : events.stream().limit(shown).collect(joining("; "))
                        + (events.size() > shown ? "; and " + (events.size() - shown) + " more" : "");
    }

    private static Optional<Failure> compare(List<Integer> expected, Scene scene, Supplier<String> cause) {
        return expected.equals(scene.scores())
                ? Optional.empty()
                : Optional.of(Failure.of("wrong-score", "scores " + expected, "scores " + scene.scores(), cause.get()));
    }
}
