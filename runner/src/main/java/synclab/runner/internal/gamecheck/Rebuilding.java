package synclab.runner.internal.gamecheck;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import synclab.core.Hash;
import synclab.core.World;
import synclab.core.game.Kind;
import synclab.core.game.Thing;
import synclab.core.internal.engine.GameFault;
import synclab.runner.internal.gamecheck.code.Snapshot;
import synclab.runner.internal.loading.GameCode;

/** Checks that a state survives being sent: as all its things, and as the fewer things that a client is told of. */
final class Rebuilding {
    /** Java fields are no longer compared after snapshots of this many parts in all. */
    private static final long MOST_PARTS = 4_000_000;

    private static final int FRAMES_BETWEEN_CLIENTS = 5;

    private final GameCopy copy;
    private final Findings findings;
    private final boolean stepsRepeat;
    private final String thingsPlace;
    private final String assemblePlace;

    /** Gives a line that changes the state's field of some name. */
    private final Function<String, Optional<String>> placeOfChange;

    private final Map<String, Optional<String>> places = new HashMap<>();
    private long parts;

    private Rebuilding(GameCopy copy, Function<String, Optional<String>> placeOfChange, Findings findings) {
        this.placeOfChange = placeOfChange;
        this.copy = copy;
        this.findings = findings;
        this.stepsRepeat = findings.stepsRepeat();
        this.thingsPlace = copy.code.wholeMethod("things");
        this.assemblePlace = copy.code.wholeMethod("assemble");
    }

    static void check(
            GameCode code, List<Round> rounds, Function<String, Optional<String>> placeOfChange, Findings findings) {
        try (GameCopy copy = new GameCopy(code)) {
            new Rebuilding(copy, placeOfChange, findings).play(rounds);
        }
    }

    private void play(List<Round> rounds) {
        for (Round round : rounds) {
            // A start of its own stays as it is, even in a game that changes the states that it is given.
            World start = copy.start(round);
            World world = copy.start(round);
            for (Round.Frame next : round.frames()) {
                checkWhole(world, start, next);
                if (next.number() % FRAMES_BETWEEN_CLIENTS == 1) {
                    checkClient(world, start, next);
                }
                world = copy.step(world, next);
            }
        }
    }

    /** If no rebuilt state differs after one more frame, none can differ after many. */
    private void checkWhole(World world, World start, Round.Frame next) {
        int frame = next.number() - 1;
        World rebuilt = copy.engine.assemble(GameCopy.thingsOf(world), start);
        List<Finding.Symptom> lost = Finding.Symptom.all(
                frame, GameCopy.thingsOf(world), "in the game", GameCopy.thingsOf(rebuilt), "after assemble()");
        List<Snapshot.Difference> fields = List.of();
        List<String> reordered = List.of();
        if (parts < MOST_PARTS) {
            Snapshot real = copy.snapshotOf(world);
            Snapshot copied = copy.snapshotOf(rebuilt);
            parts += real.size();
            fields = real.differences(copied);
            reordered = fields.isEmpty() ? List.of() : real.reorderedIn(copied);
        }
        for (Finding.Symptom symptom : lost) {
            reportLost(symptom, fields);
        }
        Optional<Finding.Symptom> effect = lost.isEmpty() ? effectOf(rebuilt, next) : Optional.empty();
        if (!reordered.isEmpty()) {
            if (effect.isPresent()) {
                findings.add("", listOrder(reordered).showing(effect));
            }
        } else if (fields.isEmpty()) {
            effect.ifPresent(symptom -> findings.add(
                    new Finding(Problem.LEFT_OUT, thingsPlace, "The state holds something that its things do not.")
                            .showing(effect)));
        } else if (lost.stream().noneMatch(Finding.Symptom::isOfPresence)) {
            fields.stream()
                    .filter(field -> lost.stream()
                            .noneMatch(symptom ->
                                    symptom.matches(field) || field.first().startsWith(symptom.thing())))
                    .forEach(field -> findings.add(leftOut(field).inFrame(frame).showing(effect)));
        }
    }

    private Finding listOrder(List<String> lists) {
        return new Finding(
                        Problem.LIST_ORDER,
                        assemblePlace,
                        "assemble() is given the things in order of id, so " + String.join(" and ", lists)
                                + (lists.size() == 1 ? " comes" : " come")
                                + " back in another order, and the order matters.")
                .about(lists.get(0));
    }

    private Finding leftOut(Snapshot.Difference field) {
        Optional<String> change = places.computeIfAbsent(
                field.field(), path -> placeOfChange.apply(path.substring(path.lastIndexOf('.') + 1)));
        return new Finding(
                        Problem.LEFT_OUT,
                        change.orElse(thingsPlace),
                        field.path() + (change.isPresent() ? ", which this line changes, is " : " is ") + field.first()
                                + ", but comes back from things() and assemble() as " + field.second()
                                + ". No other machine can be told of it.")
                .about(field.field());
    }

    private void reportLost(Finding.Symptom symptom, List<Snapshot.Difference> fields) {
        Optional<String> field = fields.stream()
                .filter(symptom::matches)
                .map(Snapshot.Difference::field)
                .findFirst();
        Finding finding = new Finding(
                        Problem.LOST_IN_ASSEMBLE,
                        assemblePlace,
                        "assemble() does not restore " + field.orElse("all that things() gave it") + ".")
                .showing(Optional.of(symptom));
        findings.add(
                symptom.thing().replaceFirst("\\d+$", "") + symptom.field(),
                field.map(finding::about).orElse(finding));
    }

    private Optional<Finding.Symptom> effectOf(World rebuilt, Round.Frame next) {
        return !stepsRepeat
                ? Optional.empty()
                : Finding.Symptom.between(
                        next.number(),
                        next.things(),
                        "in the game",
                        GameCopy.thingsOf(copy.step(rebuilt, next)),
                        "on a machine that was sent the frame before");
    }

    private void checkClient(World world, World start, Round.Frame next) {
        List<Thing> sent = withoutSecrets(world);
        int player = 1 + next.number() % world.playerCount();
        if (sent.size() < GameCopy.thingsOf(world).size()) {
            playClient(
                    Problem.NEEDS_SECRET,
                    "A client is never sent a secret thing. Without it, ",
                    sent,
                    start,
                    player,
                    next);
        }
        if (copy.game.copesWithMissingThings() && !findings.has(Problem.NEEDS_SECRET)) {
            int keptOneIn = next.number() % 2 == 0 ? 2 : Integer.MAX_VALUE;
            List<Thing> near = sent.stream()
                    .filter(thing -> thing.id() == player
                            || thing.kind().shape() == Kind.Shape.NONE
                            || Hash.pick(Hash.of(next.number(), thing.id()), keptOneIn) == 0)
                    .toList();
            playClient(
                    Problem.NEEDS_MISSING_THINGS,
                    "copesWithMissingThings() is true. But with only the things near player " + player + ", ",
                    near,
                    start,
                    player,
                    next);
        }
    }

    /** Does what a predicting client does with a snapshot. */
    private void playClient(
            Problem problem, String situation, List<Thing> sent, World start, int player, Round.Frame next) {
        int frame = next.number() - 1;
        try {
            World seen = copy.engine.assemble(sent, start);
            Optional<Finding.Symptom> symptom =
                    Finding.Symptom.between(frame, sent, "in the snapshot", withoutSecrets(seen), "on the client");
            if (symptom.isPresent() && !findings.has(Problem.LOST_IN_ASSEMBLE)) {
                findings.add(
                        "",
                        new Finding(
                                        problem,
                                        assemblePlace,
                                        situation + "assemble() gives other things than it was given.")
                                .showing(symptom));
            }
            // A game that changes its states could reach the real one through a part that assemble() shares with it.
            if (!findings.has(Problem.MUTATION)) {
                copy.engine.advance(copy.engine.act(seen, player, next.inputs().get(player - 1)));
            }
        } catch (GameFault fault) {
            findings.add("", Finding.of(problem, situation, fault, copy.code).inFrame(frame));
        }
    }

    private static List<Thing> withoutSecrets(World world) {
        return GameCopy.thingsOf(world).stream()
                .filter(thing -> !thing.kind().isSecret())
                .toList();
    }
}
