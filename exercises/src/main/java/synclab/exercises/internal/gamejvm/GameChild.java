package synclab.exercises.internal.gamejvm;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import synclab.core.Player;
import synclab.core.World;
import synclab.core.game.Kind;
import synclab.core.game.Playable;
import synclab.core.game.Thing;
import synclab.core.internal.engine.GameFault;
import synclab.core.internal.engine.PlayableAdapter;
import synclab.exercises.child.Misbehaviour;
import synclab.exercises.child.Source;
import synclab.exercises.internal.childjvm.ChildMain;
import synclab.exercises.internal.pipe.StudentFault;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.batch.Progress;
import synclab.runner.batch.Workers;
import synclab.runner.internal.compiler.InMemoryCompiler;
import synclab.runner.internal.errors.Place;
import synclab.runner.internal.gamecheck.Finding;
import synclab.runner.internal.gamecheck.GameChecker;
import synclab.runner.internal.gamecheck.Problem;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.loading.GameCode;
import synclab.runner.internal.loading.GameFolder;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Metric;

/** The main class of a game's child JVM. It knows no brief and no budget, and only reports what the game does. */
public final class GameChild implements GameServices {
    /** Far more than any brief has of one kind, so only a game that is wrong already is cut short. */
    private static final int MOST_REPORTED = 200;

    private record Round(PlayableAdapter<?> game, World start, List<Selection> selections) {}

    private Condition condition = Condition.CLEAN;
    private @Nullable GameCode code;
    private @Nullable GameChoice game;
    private @Nullable Round round;
    private @Nullable World world;

    private GameChild() {}

    public static void main(String[] args) {
        ChildMain.serveSilently(GameServices.class, new GameChild());
    }

    /** Compiles a game as the commands compile its folder. Throws {@link BadInput}. */
    public static GameCode codeOf(List<Source> sources) {
        return GameFolder.compile(
                sources.stream()
                        .map(source -> new InMemoryCompiler.SourceText(source.name(), source.text()))
                        .toList(),
                Place.of(sources.get(0).name()));
    }

    @Override
    public Optional<String> compile(List<Source> sources) {
        // What the last game holds must not count against this one's memory.
        code = null;
        game = null;
        round = null;
        world = null;
        try {
            code = codeOf(sources);
        } catch (BadInput mistake) {
            return Optional.of(String.valueOf(mistake.getMessage()));
        }
        if (!code.isPlain()) {
            condition = Condition.SUSPECT;
        }
        return Optional.empty();
    }

    @Override
    public GameDeclaration load() {
        return guarded(() -> {
            game = requireNonNull(code).load();
            Playable<?> playable = playable();
            return new GameDeclaration(
                    playable.width(),
                    playable.height(),
                    playable.minPlayers(),
                    playable.maxPlayers(),
                    playable.kinds().stream()
                            .map(kind -> new DeclaredKind(kind.name(), kind.fields(), kind.shape() != Kind.Shape.NONE))
                            .toList());
        });
    }

    @Override
    public Sighting start(int players, long seed, List<Selection> selections) {
        round = guarded(() -> {
            PlayableAdapter<?> adapter = new PlayableAdapter<>(playable(), 0);
            return new Round(adapter, adapter.start(players, seed), selections);
        });
        world = round.start();
        return step((adapter, now) -> now);
    }

    @Override
    public List<Sighting> act(List<Turn> turns) {
        List<Sighting> sightings = new ArrayList<>();
        for (Turn turn : turns) {
            sightings.add(step((adapter, now) -> adapter.act(now, turn.player(), turn.input())));
        }
        return sightings;
    }

    @Override
    public Sighting advance() {
        return step(PlayableAdapter::advance);
    }

    @Override
    public Sighting rearrange(List<Placement> placements) {
        return step((adapter, now) -> {
            List<Thing> things = new ArrayList<>(adapter.things(now));
            for (Placement place : placements) {
                things.replaceAll(thing -> thing.id() == place.id() ? thing.at(place.x(), place.y()) : thing);
            }
            return adapter.assemble(things, requireNonNull(round).start());
        });
    }

    @Override
    public Optional<CheckError> check(int frames, int scenarios) {
        GameChecker checker = new GameChecker(GameChecker.USUAL_SEED, frames, scenarios, new Workers(1), Progress.NONE);
        Optional<Finding> error = guarded(() -> checker.check(requireNonNull(code))).findings().stream()
                .filter(finding -> finding.problem().isError())
                .findFirst();
        if (error.filter(finding -> finding.problem() == Problem.CRASH || finding.problem() == Problem.NETWORK)
                .isPresent()) {
            condition = Condition.SHAKEN;
        }
        return error.map(
                finding -> new CheckError(finding.problem().key(), finding.place(), finding.cause(), finding.fix()));
    }

    @Override
    public RunFigures run(String scenario, List<String> settings, List<Metric> metrics) {
        List<Assignment> assignments = settings.stream().map(Assignment::ofSet).toList();
        Result result = guarded(() -> Simulation.run(
                ScenarioInternals.get().parse(GameFolder.SCENARIO, scenario, requireNonNull(game), assignments)));
        if (!result.finished()) {
            condition = Condition.SHAKEN;
        }
        return new RunFigures(
                result.checks().stream()
                        .filter(check -> !check.passed())
                        .map(check -> check.name() + ": " + check.detail())
                        .toList(),
                metrics.stream().map(result::metric).toList());
    }

    @Override
    public Condition condition() {
        return condition;
    }

    private Playable<?> playable() {
        return GameCode.withDefaults(requireNonNull(game).code().orElseThrow());
    }

    private Sighting step(BiFunction<PlayableAdapter<?>, World, World> change) {
        Round playing = requireNonNull(round);
        World next = guarded(() -> change.apply(playing.game(), requireNonNull(world)));
        world = next;
        List<Thing> things = playing.game().things(next);
        return new Sighting(
                playing.selections().stream()
                        .map(selection -> numbersOf(things, selection, next.playerCount()))
                        .toList(),
                next.players().stream().map(Player::score).toList());
    }

    private static List<Integer> numbersOf(List<Thing> things, Selection selection, int players) {
        List<Integer> numbers = new ArrayList<>();
        int count = 0;
        for (Thing thing : things) {
            boolean selected = selection.kind().isEmpty()
                    ? thing.id() <= players
                    : thing.kind().name().equals(selection.kind());
            if (selected && count++ < MOST_REPORTED) {
                Collections.addAll(numbers, thing.id(), thing.x(), thing.y());
                for (String field : selection.fields()) {
                    if (!thing.kind().fields().contains(field)) {
                        throw new StudentFault(Misbehaviour.Kind.EXCEPTION, thing + " has no field \"" + field + "\"");
                    }
                    numbers.add(thing.get(field));
                }
            }
        }
        return numbers;
    }

    /** An ordinary exception from a game harms nothing. A game that cannot be loaded does not say what stopped it. */
    private <T> T guarded(Supplier<T> work) {
        try {
            return work.get();
        } catch (GameFault | BadInput fault) {
            if (fault instanceof BadInput || fault.getCause() instanceof Error) {
                condition = Condition.SHAKEN;
            }
            throw new StudentFault(Misbehaviour.Kind.EXCEPTION, String.valueOf(fault.getMessage()));
        } catch (Error error) {
            condition = Condition.SHAKEN;
            throw error;
        }
    }
}
