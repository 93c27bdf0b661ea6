package synclab.runner.internal.gamecheck;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import synclab.core.game.Playable;
import synclab.core.internal.engine.GameFault;
import synclab.runner.batch.Progress;
import synclab.runner.batch.Workers;
import synclab.runner.internal.gamecheck.code.CallGraph;
import synclab.runner.internal.gamecheck.code.CodeScan;
import synclab.runner.internal.gamecheck.code.Reach;
import synclab.runner.internal.gamecheck.code.SharedWrites;
import synclab.runner.internal.gamecheck.code.StateFields;
import synclab.runner.internal.gamecheck.code.Suspect;
import synclab.runner.internal.gamecheck.code.Watch;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.hunt.game.GameHunt;
import synclab.runner.internal.loading.GameCode;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Settings;

/**
 * Finds what would desync or mispredict a game.
 *
 * @param seed picks the inputs that are played, and the hunt
 * @param frames how long each round is that is played with no network. One that still reaches new code goes on.
 * @param scenarios how many bad networks the hunt tries
 */
public record GameChecker(long seed, int frames, int scenarios, Workers workers, Progress progress) {
    public static final long USUAL_SEED = 1;
    public static final int USUAL_FRAMES = 400;
    public static final int MOST_FRAMES = 10_000;
    public static final int USUAL_SCENARIOS = 60;

    /** Throws {@link BadInput} if the game cannot be loaded. */
    public GameReport check(GameCode code) {
        GameChoice game = code.load();
        CodeScan scan = new CodeScan(code);
        CallGraph graph = new CallGraph(code, scan);
        Findings findings = new Findings();
        try (Reach reach = new Reach(graph)) {
            int played = playWithoutNetwork(code, scan, graph, reach, findings);
            // Any other error would fail the hunt at once, with less to say than is known already.
            boolean worthHunting = findings.sorted().stream()
                    .map(Finding::problem)
                    .allMatch(problem -> !problem.isError() || problem == Problem.BROKEN_RULE);
            return worthHunting
                    ? hunt(code.load(reach::recorder), played, findings, reach::unreached)
                    : new GameReport(game.name(), findings.sorted(), played, 0, reach.unreached(), Optional.empty());
        }
    }

    /** The grid game is part of the engines and no {@link Playable} of its own, so it is only hunted. */
    public GameReport checkBuiltIn(GameChoice game) {
        return game.code()
                .map(code -> check(GameCode.of(code).named(game.name())))
                .orElseGet(() -> hunt(game, 0, new Findings(), List::of));
    }

    /** Returns how many frames were played. */
    private int playWithoutNetwork(GameCode code, CodeScan scan, CallGraph graph, Reach reach, Findings findings) {
        List<Round> rounds;
        Watch watch;
        try (GameCopy copy = new GameCopy(code, unchanged -> {}, reach::recorder)) {
            rounds = new RoundPlayer(copy, frames, reach, findings).play(seed);
            watch = copy.watch;
        }
        String stateClass = rounds.isEmpty() ? "" : rounds.get(0).stateClass();
        StateFields fields = new StateFields(graph, stateClass);
        List<Suspect> writes = new ArrayList<>(scan.suspects());
        writes.addAll(SharedWrites.in(graph));
        if (stateClass.equals(code.mainClass())) {
            // The fields of a game that is its own state are meant to change.
            writes.removeIf(write -> write.sort() == Suspect.Sort.GAME_FIELD_WRITE);
        }
        List<Runnable> checks = List.of(
                () -> new SecondMachine(code, rounds, findings).check(scan, watch),
                () -> new SideEffects(code, scan, rounds, findings).check(writes),
                () -> Rebuilding.check(code, rounds, field -> fields.placeOfChange(field, reach), findings),
                () -> new Motion(code, findings).check(rounds));
        for (Runnable check : checks) {
            try {
                check.run();
            } catch (GameFault fault) {
                findings.add("", Finding.of(Problem.CRASH, "", fault, code));
            }
        }
        if (!findings.has(Problem.CRASH, Problem.LEFT_OUT)) {
            fields.unsent(reach).forEach(field -> findings.add(maybeLeftOut(field)));
        }
        scan.suspects().stream()
                .filter(suspect -> suspect.sort() == Suspect.Sort.FLOATING_POINT)
                .findFirst()
                .ifPresent(
                        first -> findings.add(
                                new Finding(
                                        Problem.FLOATING_POINT,
                                        first.place(),
                                        "This uses float or double. Java's own arithmetic repeats exactly, but Math.sin, Math.pow and the like may differ between machines, and things hold only whole numbers.")));
        return rounds.stream().mapToInt(round -> round.frames().size()).sum();
    }

    private static Finding maybeLeftOut(StateFields.Unsent field) {
        return new Finding(
                        Problem.MAYBE_LEFT_OUT,
                        field.places().get(0),
                        "things() never reads " + field.name()
                                + ", and assemble() does not restore it. But it changes in code that no round reached: "
                                + String.join(", ", field.places()) + ".")
                .about(field.name());
    }

    private GameReport hunt(GameChoice game, int played, Findings findings, Supplier<List<String>> unreached) {
        GameHunt hunted = GameHunt.quick(game, seed, scenarios, workers, progress);
        hunted.shrunk().ifPresent(shrunk -> {
            if (!findings.has(Problem.BROKEN_RULE)) {
                findings.add(new Finding(
                        Problem.NETWORK,
                        shrunk.scenario().get(Settings.ENGINE).key(),
                        "A run fails " + shrunk.failure().name() + ": "
                                + shrunk.failure().detail()));
            }
        });
        int tried = hunted.hunt().passed() + (hunted.shrunk().isPresent() ? 1 : 0);
        return new GameReport(game.name(), findings.sorted(), played, tried, unreached.get(), hunted.shrunk());
    }
}
