package synclab.exercises.internal.labs.capstone;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import synclab.core.game.Buttons;
import synclab.core.game.Kind;
import synclab.core.game.Thing;
import synclab.exercises.internal.gamejvm.GameServices;
import synclab.exercises.labs.Failure;

/** Judges the shots. It counts their ages and the players' reloading itself, since a game may keep those in any form. */
final class ShotReferee implements RuleReferee {
    /** One player whom one shot hit. */
    record Hit(Thing shot, Thing victim) {}

    private final Field field;
    private final Weapon weapon;
    private final Kind kind;
    private final Map<Integer, Integer> agesById = new HashMap<>();

    /** By player, how many inputs it has given since the last that fired. A player who has never fired is not here. */
    private final Map<Integer, Integer> inputsSinceShot = new HashMap<>();

    private final List<Hit> lastHits = new ArrayList<>();

    ShotReferee(Field field, Weapon weapon, Kind kind) {
        this.field = field;
        this.weapon = weapon;
        this.kind = kind;
    }

    /** The age that a shot will have in the next advance. */
    int nextAge(Thing shot) {
        return agesById.getOrDefault(shot.id(), 0) + 1;
    }

    /** The hits of the last advance. */
    List<Hit> lastHits() {
        return lastHits;
    }

    @Override
    public List<Thing> subjectIn(Scene scene) {
        return scene.shots();
    }

    @Override
    public Optional<Failure> started(Scene scene) {
        return RuleReferee.unchanged(
                List.of(), scene.shots(), "wrong-start", "Rule 2: only FIRE makes a " + kind + ".");
    }

    @Override
    public Optional<Failure> acted(Scene before, GameServices.Turn turn, Scene after) {
        Map<Boolean, List<Thing>> byIsOld =
                after.shots().stream().collect(Collectors.partitioningBy(shot -> agesById.containsKey(shot.id())));
        return RuleReferee.unchanged(
                        before.shots(),
                        requireNonNull(byIsOld.get(true)),
                        "wrong-shot",
                        "Rule 2: act leaves alone each " + kind
                                + " that is there already, and a new one needs an id of its own.")
                .or(() -> judgeNew(requireNonNull(byIsOld.get(false)), turn, after.players()));
    }

    @Override
    public Optional<Failure> advanced(Scene before, Scene after) {
        lastHits.clear();
        List<Thing> expected = new ArrayList<>();
        for (Thing shot : before.shots()) {
            int age = nextAge(shot);
            Thing moved = weapon.moved(shot, before.players(), field);
            List<Thing> victims = weapon.victims(moved, age, before.players());
            victims.forEach(victim -> lastHits.add(new Hit(moved, victim)));
            Optional<Thing> right = Optional.of(moved).filter(unused -> victims.isEmpty() && age < weapon.life());
            Optional<Thing> actual = Scene.find(after.shots(), shot.id());
            if (!actual.equals(right)) {
                return Optional.of(Failure.of(
                        right.isEmpty() ? "shot-not-removed" : actual.isEmpty() ? "shot-removed-early" : "wrong-flight",
                        right.map(Thing::toString).orElse("it is removed, at (" + moved.x() + ", " + moved.y() + ")"),
                        actual.map(Thing::toString).orElse("it is removed"),
                        "Rule 2: a " + kind + " ages, then moves, and only then can hit. This advance gives " + shot
                                + " the age " + age + ". The players are at " + placesOf(before.players()) + "."));
            }
            right.ifPresent(expected::add);
            agesById.compute(shot.id(), (id, old) -> right.isPresent() ? age : null);
        }
        return RuleReferee.unchanged(expected, after.shots(), "extra-shot", "Rule 2: only act makes a " + kind + ".");
    }

    private Optional<Failure> judgeNew(List<Thing> made, GameServices.Turn turn, List<Thing> players) {
        Integer since = inputsSinceShot.computeIfPresent(turn.player(), (player, count) -> count + 1);
        boolean fires = Buttons.holds(turn.input(), Buttons.FIRE) && (since == null || since > weapon.reload());
        if (made.size() != (fires ? 1 : 0)) {
            return Optional.of(Failure.of(
                    made.isEmpty() ? "no-shot" : "extra-shot",
                    (fires ? "one new " : "no new ") + kind,
                    Scene.describe(made),
                    "Rule 2: FIRE fires unless the player is reloading, which is counted in that player's inputs and not in ticks. "
                            + (since == null
                                    ? "This player had not fired before."
                                    : "This is its input " + since + " since it last fired.")));
        }
        if (!fires) {
            return Optional.empty();
        }
        Thing player = players.get(turn.player() - 1);
        Thing blank = kind.at(
                made.get(0).id(), player.x(), player.y(), new int[kind.fields().size()]);
        inputsSinceShot.put(turn.player(), 0);
        agesById.put(blank.id(), 0);
        return RuleReferee.unchanged(
                List.of(weapon.aimed(blank.with("owner", turn.player()), turn.input(), players.size())),
                made,
                "wrong-shot",
                "Rule 2: a new " + kind
                        + " is where its owner is after this input's move, with the fields that the rule gives.");
    }

    private static String placesOf(List<Thing> players) {
        return players.stream()
                .map(player -> "(" + player.x() + ", " + player.y() + ")")
                .collect(joining(", "));
    }
}
