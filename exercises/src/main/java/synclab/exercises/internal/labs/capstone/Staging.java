package synclab.exercises.internal.labs.capstone;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import synclab.core.game.Thing;
import synclab.exercises.internal.gamejvm.GameServices;
import synclab.exercises.internal.sequences.Luck;

/**
 * Puts things where a rule is about to be decided: just inside or outside a reach, or one step from an edge. Play alone
 * gets there so seldom that a game which is off by one would pass on one seed and fail on another.
 */
record Staging(Brief brief, Luck luck, ShotReferee shots, PrizeReferee prizes) {
    /** Sometimes has the first player to act arrive at an edge. */
    List<GameServices.Placement> beforeTurns(Scene scene, List<GameServices.Turn> turns) {
        if (turns.isEmpty() || !luck.oneIn(3)) {
            return List.of();
        }
        GameServices.Turn first = turns.get(0);
        return List.of(headingForAnEdge(
                scene.players().get(first.player() - 1),
                player -> brief.movement().moved(player, first.input(), brief.field())));
    }

    List<GameServices.Placement> beforeAdvance(Scene scene) {
        Weapon weapon = brief.weapon();
        UnaryOperator<Thing> flight = shot -> weapon.moved(shot, scene.players(), brief.field());
        List<Integer> criticalAges = List.of(weapon.armed() - 1, weapon.armed());
        List<Thing> criticalShots = scene.shots().stream()
                .filter(shot -> criticalAges.contains(shots.nextAge(shot)))
                .toList();
        List<Thing> duePrizes = scene.prizes().stream()
                .filter(prize -> prizes.nextCount(prize) == brief.prize().period())
                .toList();
        // Most shots hit before their last advance, so no chance to try one there is passed over.
        List<Thing> lastShots = scene.shots().stream()
                .filter(shot -> shots.nextAge(shot) == weapon.life())
                .toList();
        if (!lastShots.isEmpty()) {
            return around(flight.apply(luck.oneOf(lastShots)), weapon.shotReach(), scene);
        } else if (!criticalShots.isEmpty() && !luck.oneIn(4)) {
            return around(flight.apply(luck.oneOf(criticalShots)), weapon.shotReach(), scene);
        } else if (!duePrizes.isEmpty() && !luck.oneIn(4)) {
            return around(luck.oneOf(duePrizes), brief.prize().prizeReach(), scene);
        } else if (!scene.prizes().isEmpty() && luck.oneIn(3)) {
            return around(luck.oneOf(scene.prizes()), brief.prize().prizeReach(), scene);
        } else if (!scene.shots().isEmpty() && luck.oneIn(3)) {
            return List.of(headingForAnEdge(luck.oneOf(scene.shots()), flight));
        }
        return List.of();
    }

    private List<GameServices.Placement> around(Thing target, int reach, Scene scene) {
        List<GameServices.Placement> placements = new ArrayList<>();
        for (Thing player : luck.shuffled(scene.players())
                .subList(0, luck.between(2, scene.players().size()))) {
            placements.add(placed(player, target.x() + offset(reach), target.y() + offset(reach)));
        }
        return placements;
    }

    private int offset(int reach) {
        return luck.sign() * luck.oneOf(luck.between(0, reach), reach, reach, reach + 1);
    }

    /** A place from which the thing's next step ends on an edge, or misses it by 1. */
    private GameServices.Placement headingForAnEdge(Thing thing, UnaryOperator<Thing> step) {
        Field field = brief.field();
        Thing middle = thing.at(field.width() / 2, field.height() / 2);
        Thing moved = step.apply(middle);
        int dx = moved.x() - middle.x();
        int dy = moved.y() - middle.y();
        return placed(
                thing,
                luck.oneIn(2) ? thing.x() : (dx > 0 ? field.width() : 0) - dx + luck.between(-1, 1),
                luck.oneIn(2) ? thing.y() : (dy > 0 ? field.height() : 0) - dy + luck.between(-1, 1));
    }

    private GameServices.Placement placed(Thing thing, int x, int y) {
        Thing onField = brief.field().clamped(thing, x, y);
        return new GameServices.Placement(thing.id(), onField.x(), onField.y());
    }
}
