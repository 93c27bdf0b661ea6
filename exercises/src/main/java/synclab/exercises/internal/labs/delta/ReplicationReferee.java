package synclab.exercises.internal.labs.delta;

import static synclab.exercises.internal.labs.delta.ReplicationAdapter.sorted;

import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import synclab.core.Position;
import synclab.exercises.api.Point;
import synclab.exercises.api.Replication;
import synclab.exercises.child.Shown;
import synclab.exercises.internal.labkit.ApiValues;
import synclab.exercises.internal.referee.Mismatch;
import synclab.exercises.internal.referee.SuspectedMistakes;

/**
 * Checks the student's {@link Replication} against what a client may see, and against the smallest update that it could
 * decode.
 */
final class ReplicationReferee implements Replication {
    private final Replication student;
    private final SuspectedMistakes suspects;
    private final NavigableMap<Integer, List<Entity>> kept = new TreeMap<>();

    private int highestAck;
    private int latestAck;

    ReplicationReferee(Replication student, SuspectedMistakes suspects) {
        this.student = student;
        this.suspects = suspects;
    }

    @Override
    public List<Entity> visible(List<Entity> world, Point centre, int radius) {
        Position middle = ApiValues.position(centre);
        List<Entity> expected = sorted(world.stream()
                .filter(entity -> ApiValues.position(entity.position()).distanceTo(middle) <= radius)
                .toList());
        List<Entity> given = student.visible(world, centre, radius);
        List<Entity> actual = sorted(given);
        if (!actual.equals(expected)) {
            throw new Mismatch(
                    actual.size() > expected.size() ? "sees-too-much" : "sees-too-little",
                    "ids " + Shown.of(idsOf(expected)),
                    "ids " + Shown.of(idsOf(actual)),
                    "Rule 1: the area is a square, edges included: at most " + radius + " from " + centre
                            + " on each axis." + firstDifference(expected, actual));
        }
        return given;
    }

    @Override
    public void onAck(int tick) {
        highestAck = Math.max(highestAck, tick);
        latestAck = tick;
        student.onAck(tick);
    }

    @Override
    public Update encode(int tick, List<Entity> snapshot) {
        List<Entity> entities = sorted(snapshot);
        Update expected = against(highestAck, entities);
        Update given = student.encode(tick, snapshot);
        Update actual = new Update(
                given.baseline(),
                sorted(given.changed()),
                given.removed().stream().sorted().toList());
        suspects.on(actual.equals(expected))
                .suspect(
                        "last-sent",
                        () -> hasSameLists(actual, against(kept.isEmpty() ? 0 : kept.lastKey(), entities)),
                        "You compare with the last update that you made, but that one may be lost.")
                .suspect(
                        "latest-ack",
                        () -> actual.equals(against(latestAck, entities)),
                        "You use the acknowledgement that came last, but it may have been overtaken. Use the highest.")
                .suspect(
                        "never-removes",
                        () -> actual.equals(new Update(expected.baseline(), expected.changed(), List.of())),
                        "You never list a removal. Leaving an entity out means \"unchanged\", so the client would draw it for ever.")
                .enforce(() -> brokenRule(expected, actual));
        kept.put(tick, entities);
        if (kept.size() > KEPT) {
            kept.pollFirstEntry();
        }
        return given;
    }

    private Mismatch brokenRule(Update expected, Update actual) {
        if (actual.baseline() != expected.baseline()) {
            String which = highestAck == 0
                    ? "nothing has been acknowledged."
                    : "the highest tick acknowledged is " + highestAck + ", which is "
                            + (expected.baseline() == 0 ? "no longer " : "") + "among your last " + KEPT + " updates.";
            return new Mismatch("wrong-baseline", describe(expected), describe(actual), "Rule 2: " + which);
        }
        if (!actual.changed().equals(expected.changed())) {
            return new Mismatch(
                    "wrong-changes",
                    describe(expected),
                    describe(actual),
                    "Rule 3: list exactly the entities that the baseline lacks, or has with another position, score or hits."
                            + firstDifference(expected.changed(), actual.changed()));
        }
        return new Mismatch(
                "wrong-removals",
                describe(expected),
                describe(actual),
                "Rule 4: list exactly the ids that the baseline has and this snapshot lacks.");
    }

    /** The update from that tick, or from nothing if the tick is not kept. */
    private Update against(int tick, List<Entity> snapshot) {
        List<Entity> old = kept.getOrDefault(tick, List.of());
        Set<Entity> unchanged = new HashSet<>(old);
        Set<Integer> alive = new HashSet<>(idsOf(snapshot));
        return new Update(
                kept.containsKey(tick) ? tick : 0,
                snapshot.stream().filter(entity -> !unchanged.contains(entity)).toList(),
                idsOf(old).stream().filter(id -> !alive.contains(id)).toList());
    }

    private static boolean hasSameLists(Update first, Update second) {
        return first.changed().equals(second.changed()) && first.removed().equals(second.removed());
    }

    private static String firstDifference(List<Entity> expected, List<Entity> actual) {
        return Stream.concat(
                        expected.stream()
                                .filter(entity -> !actual.contains(entity))
                                .map(entity -> " You left out " + entity + "."),
                        actual.stream()
                                .filter(entity -> !expected.contains(entity))
                                .map(entity -> " You put in " + entity + "."))
                .findFirst()
                .orElse(" You list an entity twice.");
    }

    private static String describe(Update update) {
        return "baseline " + update.baseline() + ", changed " + Shown.of(idsOf(update.changed())) + ", removed "
                + Shown.of(update.removed());
    }

    private static List<Integer> idsOf(List<Entity> entities) {
        return entities.stream().map(Entity::id).toList();
    }
}
