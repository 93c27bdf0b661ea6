package synclab.exercises.internal.labs.capstone;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import synclab.core.game.Thing;
import synclab.exercises.internal.gamejvm.GameServices;
import synclab.exercises.labs.Failure;

/** Judges the players' places and named fields. */
record MoveReferee(Field field, Movement movement) implements RuleReferee {
    @Override
    public List<Thing> subjectIn(Scene scene) {
        return scene.players();
    }

    @Override
    public Optional<Failure> started(Scene scene) {
        List<Thing> expected = new ArrayList<>();
        for (Thing player : scene.players()) {
            Thing right = field.clamped(player, player.x(), player.y());
            for (String name : movement.fields()) {
                right = right.with(name, movement.startValue());
            }
            expected.add(right);
        }
        return RuleReferee.unchanged(
                expected,
                scene.players(),
                "wrong-start",
                "Rule 1: a player starts on the field, with " + String.join(" and ", movement.fields()) + " at "
                        + movement.startValue() + ".");
    }

    @Override
    public Optional<Failure> acted(Scene before, GameServices.Turn turn, Scene after) {
        Thing player = before.players().get(turn.player() - 1);
        List<Thing> expected = new ArrayList<>(before.players());
        expected.set(turn.player() - 1, movement.moved(player, turn.input(), field));
        return RuleReferee.unchanged(
                expected,
                after.players(),
                "wrong-move",
                "Rule 1: take its steps in order, for this player alone. Before the input there was " + player + ".");
    }

    @Override
    public Optional<Failure> advanced(Scene before, Scene after) {
        return RuleReferee.unchanged(
                before.players(),
                after.players(),
                "moved-by-advance",
                "Rule 1: only act moves a player. A client that predicts itself calls nothing else.");
    }
}
