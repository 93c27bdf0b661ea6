package synclab.runner.internal.gamecheck;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import synclab.core.World;
import synclab.runner.internal.gamecheck.code.CodeScan;
import synclab.runner.internal.gamecheck.code.Snapshot;
import synclab.runner.internal.gamecheck.code.Suspect;
import synclab.runner.internal.loading.GameCode;
import synclab.runner.internal.loading.Supervisor;

/**
 * Looks for a call that changes anything but its result: the state that it was given, a static field, or a field of the
 * game object. It compares snapshots from before and after each call.
 */
final class SideEffects {
    /** The search ends after snapshots of this many parts in all, so that a game with a large state is checked quickly. */
    private static final long MOST_PARTS = 4_000_000;

    /** The most snapshots that are taken within one call, to find the line that makes a change. */
    private static final int MOST_LOOKS = 2000;

    private final GameCode code;
    private final CodeScan scan;
    private final List<Round> rounds;
    private final Findings findings;

    /** By Java field, the number of the first call that changed it. */
    private final Map<String, Integer> firstCalls = new HashMap<>();

    /** By Java field, the line that changed it. */
    private final Map<String, String> places = new HashMap<>();

    private record Change(Problem problem, Snapshot.Difference difference) {}

    SideEffects(GameCode code, CodeScan scan, List<Round> rounds, Findings findings) {
        this.code = code;
        this.scan = scan;
        this.rounds = rounds;
        this.findings = findings;
    }

    /** The suspects are from the bytecode. Each write among them is reported, unless play has shown it already. */
    void check(List<Suspect> suspects) {
        List<Finding> found = play(Set.of());
        if (!found.isEmpty()) {
            // Looking after every write is slow, so it is done in a second play, and only in the calls that changed
            // something.
            play(Set.copyOf(firstCalls.values()));
        }
        for (Finding finding : found) {
            findings.add(finding.at(places.getOrDefault(finding.javaField().orElseThrow(), finding.place())));
        }
        for (Suspect write : suspects) {
            if (write.sort() == Suspect.Sort.STATIC_WRITE) {
                addUnlessSeen(Problem.STATIC_STATE, write, "This changes the static field " + write.what() + ".");
            } else if (write.sort() == Suspect.Sort.GAME_FIELD_WRITE) {
                addUnlessSeen(
                        Problem.GAME_FIELD, write, "This changes " + write.what() + ", a field of the game object.");
            }
        }
    }

    private void addUnlessSeen(Problem problem, Suspect write, String cause) {
        if (firstCalls.keySet().stream().noneMatch(field -> field.matches(Pattern.quote(write.what()) + "\\b.*"))) {
            findings.add(new Finding(problem, write.place(), cause).about(write.what()));
        }
    }

    private List<Finding> play(Set<Integer> watchedCalls) {
        try (GameCopy copy = new GameCopy(code)) {
            return new Play(copy, watchedCalls).all();
        }
    }

    /** One play of every round. */
    private final class Play {
        private final GameCopy copy;
        private final Set<Integer> watchedCalls;
        private final List<Class<?>> classes = new ArrayList<>();
        private final Map<String, Finding> found = new LinkedHashMap<>();
        private int calls;
        private int looks;
        private long parts;

        Play(GameCopy copy, Set<Integer> watchedCalls) {
            this.copy = copy;
            this.watchedCalls = watchedCalls;
            ClassLoader loader = Supervisor.behind(copy.made).getClass().getClassLoader();
            scan.classNames()
                    .forEach(name -> classes.add(
                            Supervisor.guard(code, "static initialiser", () -> Class.forName(name, true, loader))));
        }

        List<Finding> all() {
            for (Round round : rounds) {
                World world = call("start", 0, null, () -> copy.start(round));
                for (int index = 0; index < round.frames().size() && parts < MOST_PARTS; index++) {
                    world = step(world, round.frames().get(index));
                }
            }
            changeSettings();
            return List.copyOf(found.values());
        }

        private World step(World before, Round.Frame frame) {
            World world = before;
            for (int player = 1; player <= frame.inputs().size(); player++) {
                World given = world;
                int actor = player;
                world = call(
                        "act",
                        frame.number(),
                        given,
                        () -> copy.engine.actAndShoot(
                                given, actor, frame.inputs().get(actor - 1)));
            }
            World acted = world;
            World after = call("advance", frame.number(), acted, () -> copy.engine.advance(acted));
            runAgain(before, frame, after);
            return after;
        }

        /** Does as a rollback would, to show what state outside the state does to the game. */
        private void runAgain(World before, Round.Frame frame, World after) {
            boolean unshown = found.values().stream()
                    .anyMatch(finding -> finding.symptom().isEmpty());
            boolean mutates = found.values().stream().anyMatch(finding -> finding.problem() == Problem.MUTATION);
            if (unshown && !mutates && findings.stepsRepeat()) {
                Optional<Finding.Symptom> symptom = Finding.Symptom.between(
                        frame.number(),
                        GameCopy.thingsOf(after),
                        "at first",
                        GameCopy.thingsOf(copy.step(before, frame)),
                        "when the frame is run again");
                found.replaceAll((field, finding) -> finding.symptom().isEmpty() ? finding.showing(symptom) : finding);
            }
        }

        /** Runs share one game object, so a {@code with} that changes it would change them all. */
        private void changeSettings() {
            Map<String, Integer> others = new TreeMap<>();
            copy.made
                    .settings()
                    .forEach(setting -> others.put(
                            setting.name(), setting.defaultValue() == setting.max() ? setting.min() : setting.max()));
            call("with", 0, null, () -> copy.made.with(others));
        }

        private <T> T call(String method, int frame, @Nullable World given, Supplier<T> call) {
            Map<Problem, Snapshot> before = Supervisor.guard(code, "state", () -> snapshots(given));
            parts += before.values().stream().mapToInt(Snapshot::size).sum();
            looks = 0;
            copy.watch.listenForWrites(watchedCalls.contains(++calls) ? place -> blame(place, before, given) : null);
            T result = call.get();
            copy.watch.listenForWrites(null);
            for (Change change : Supervisor.guard(code, "state", () -> changesSince(before, given))) {
                firstCalls.putIfAbsent(change.difference().field(), calls);
                found.computeIfAbsent(
                        change.difference().field(),
                        field -> withSharedPart(findingOf(change, method, frame, given), change, given, result));
            }
            return result;
        }

        /** An author who has copied the state needs to hear which part the copy left out. */
        private Finding withSharedPart(Finding finding, Change change, @Nullable World given, Object result) {
            if (change.problem() != Problem.MUTATION || given == null || !(result instanceof World returned)) {
                return finding;
            }
            return copy.snapshotOf(given)
                    .partSharedWith(copy.snapshotOf(returned), change.difference())
                    .map(
                            part -> finding.explained(
                                    "The copy is shallow: the old state and the new one share " + part + ".",
                                    "Copy " + part.replaceFirst("(.*)\\[[^\\]]*]$", "each element of $1")
                                            + " too, before you change it. clone() and new ArrayList<>(list) copy only one level."))
                    .orElse(finding);
        }

        private void blame(String place, Map<Problem, Snapshot> before, @Nullable World given) {
            if (++looks * before.values().stream().mapToLong(Snapshot::size).sum() < MOST_PARTS && looks < MOST_LOOKS) {
                changesSince(before, given)
                        .forEach(
                                change -> places.putIfAbsent(change.difference().field(), place));
            }
        }

        private Map<Problem, Snapshot> snapshots(@Nullable World given) {
            Map<Problem, Snapshot> snapshots = new EnumMap<>(Problem.class);
            snapshots.put(Problem.STATIC_STATE, Snapshot.ofStatics(classes));
            snapshots.put(Problem.GAME_FIELD, Snapshot.of(Supervisor.behind(copy.game)));
            if (given != null) {
                snapshots.put(Problem.MUTATION, Snapshot.of(copy.engine.stateOf(given)));
            }
            return snapshots;
        }

        private List<Change> changesSince(Map<Problem, Snapshot> before, @Nullable World given) {
            List<Change> changes = new ArrayList<>();
            snapshots(given)
                    .forEach((problem, now) -> requireNonNull(before.get(problem))
                            .differences(now)
                            .forEach(difference -> changes.add(new Change(problem, difference))));
            return changes;
        }

        private Finding findingOf(Change change, String method, int frame, @Nullable World given) {
            Snapshot.Difference difference = change.difference();
            String what = switch (change.problem()) {
                case STATIC_STATE -> "something static";
                case GAME_FIELD -> "the game object itself";
                default -> "the state that it was given";
            };
            Finding finding = new Finding(
                            change.problem(),
                            code.wholeMethod(method),
                            method + "() changes " + what + ": " + difference.path() + " was " + difference.first()
                                    + ", and is then " + difference.second() + ".")
                    .about(difference.field())
                    .inFrame(frame);
            if (given == null || change.problem() != Problem.MUTATION) {
                return finding;
            }
            List<Finding.Symptom> symptoms = Finding.Symptom.all(
                    frame,
                    GameCopy.thingsOf(given),
                    "when it is saved",
                    copy.thingsNowIn(given),
                    "when it is restored");
            return finding.showing(symptoms.stream()
                    .filter(symptom -> symptom.matches(difference))
                    .findFirst()
                    .or(() -> symptoms.stream().findFirst()));
        }
    }
}
