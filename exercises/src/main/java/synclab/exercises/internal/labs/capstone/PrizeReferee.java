package synclab.exercises.internal.labs.capstone;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import synclab.core.game.Thing;
import synclab.exercises.internal.gamejvm.GameServices;
import synclab.exercises.labs.Failure;

/** Judges the prizes. It runs their timers itself, since a game may keep those in any form. */
final class PrizeReferee implements RuleReferee {
    /** Points that one prize gave to one player. */
    record Payment(Thing prize, int player, int points) {}

    private final Field field;
    private final Prize rule;
    private final Map<Integer, Integer> timersById = new HashMap<>();
    private final List<Payment> lastPayments = new ArrayList<>();
    private int hops;
    private int hopsOnTheSpot;

    PrizeReferee(Field field, Prize rule) {
        this.field = field;
        this.rule = rule;
    }

    /** What a prize's timer will show in the next advance. */
    int nextCount(Thing prize) {
        return timersById.getOrDefault(prize.id(), 0) + 1;
    }

    /** The payments of the last advance. */
    List<Payment> lastPayments() {
        return lastPayments;
    }

    @Override
    public List<Thing> subjectIn(Scene scene) {
        return scene.prizes();
    }

    @Override
    public Optional<Failure> started(Scene scene) {
        long filled = scene.prizes().stream()
                .map(field::blockOf)
                .filter(block -> block >= 0)
                .distinct()
                .count();
        if (filled != field.blocks() || scene.prizes().size() != field.blocks()) {
            return Optional.of(Failure.of(
                    "wrong-start",
                    "one " + rule.name() + " in each of " + field.blocks() + " blocks",
                    scene.prizes().size() + ", in " + filled + " blocks",
                    "Rule 3: each block of the field has its own, from the start."));
        }
        return RuleReferee.unchanged(
                scene.prizes().stream()
                        .map(prize -> (rule.hops() ? prize : prize.at(middleOf(prize.x()), middleOf(prize.y())))
                                .with(
                                        rule.field(),
                                        rule.startValue(prize, scene.players().size())))
                        .toList(),
                scene.prizes(),
                "wrong-start",
                "Rule 3 says where each " + rule.name() + " starts, and what its field holds.");
    }

    @Override
    public Optional<Failure> acted(Scene before, GameServices.Turn turn, Scene after) {
        return RuleReferee.unchanged(
                before.prizes(),
                after.prizes(),
                "prize-changed-by-act",
                "Rule 3: only advance changes a " + rule.name() + ".");
    }

    @Override
    public Optional<Failure> advanced(Scene before, Scene after) {
        if (!idsOf(before.prizes()).equals(idsOf(after.prizes()))) {
            return RuleReferee.unchanged(
                    before.prizes(),
                    after.prizes(),
                    "wrong-prize",
                    "Rule 3: each " + rule.name() + " keeps its id, and stays all game.");
        }
        lastPayments.clear();
        for (int index = 0; index < before.prizes().size(); index++) {
            Optional<Failure> breach =
                    judge(before.prizes().get(index), after.prizes().get(index), before.players());
            if (breach.isPresent()) {
                return breach;
            }
        }
        // Chance may put a prize back where it was, but with as few as two places to choose from, not nearly always.
        if (hops >= field.blocks() && hopsOnTheSpot > hops * 19 / 20) {
            return Optional.of(Failure.of(
                    "no-chance",
                    "hops to other places",
                    hopsOnTheSpot + " of " + hops + " hops end where they began",
                    "Rule 3: draw a new place for each hop. The same arguments to Hash.of give the same number."));
        }
        return Optional.empty();
    }

    private Optional<Failure> judge(Thing prize, Thing actual, List<Thing> players) {
        int count = nextCount(prize);
        List<Thing> near = new ArrayList<>(players);
        near.removeIf(player -> !Field.areNear(player, prize, rule.prizeReach()));
        Prize.Outcome outcome = rule.advanced(
                prize.get(rule.field()), near.isEmpty() ? 0 : near.get(0).id(), count == rule.period());
        timersById.put(prize.id(), outcome.restartsTimer() ? 0 : count);
        if (outcome.scorer() > 0) {
            lastPayments.add(new Payment(prize, outcome.scorer(), outcome.points()));
        }
        Thing expected = prize.with(rule.field(), outcome.value());
        boolean hopping = rule.hops() && outcome.restartsTimer();
        if (hopping && field.blockOf(actual) == field.blockOf(prize)) {
            hops++;
            hopsOnTheSpot += Field.areNear(prize, actual, 0) ? 1 : 0;
            expected = expected.at(actual.x(), actual.y());
        }
        if (actual.equals(expected)) {
            return Optional.empty();
        }
        return Optional.of(Failure.of(
                "wrong-prize",
                expected + (hopping ? ", or elsewhere in its block" : ""),
                actual.toString(),
                "Rule 3: before this advance there was " + prize + ", whose timer now counts " + count + ". Within "
                        + (rule.prizeReach() + 1) + " of it there is "
                        + Scene.describe(players.stream()
                                .filter(player -> Field.areNear(player, prize, rule.prizeReach() + 1))
                                .toList())
                        + "."));
    }

    private static int middleOf(int coordinate) {
        return coordinate / Field.BLOCK * Field.BLOCK + Field.BLOCK / 2;
    }

    private static List<Integer> idsOf(List<Thing> things) {
        return things.stream().map(Thing::id).toList();
    }
}
