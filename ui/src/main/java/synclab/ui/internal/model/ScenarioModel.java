package synclab.ui.internal.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import synclab.core.internal.engine.GameFault;
import synclab.runner.Parts;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Refusals;
import synclab.stage.internal.play.LiveEdits;
import synclab.stage.internal.viewing.WatchList;
import synclab.ui.internal.kit.LatestRequest;
import synclab.ui.internal.recording.FaultyParts;
import synclab.ui.internal.recording.RecordedRuns;

/**
 * The scenario being studied, and the runs of it. Every edit reruns both engines from the start, off
 * the JavaFX thread, and abandons the rerun before it.
 */
public final class ScenarioModel {
    private final ScenarioLibrary library = new ScenarioLibrary();
    private final ObjectProperty<ScenarioLibrary.NamedScenario> current;
    private final ReadOnlyObjectWrapper<RecordedRuns> runs = new ReadOnlyObjectWrapper<>();
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private final BooleanProperty enginesFixed = new SimpleBooleanProperty();
    private final Parts parts;
    private final List<Runnable> onOpen = new ArrayList<>();
    private final List<Runnable> onOwnGame = new ArrayList<>();
    private final LongSupplier playheadMicros;
    private final LatestRequest<RecordedRuns> reruns = new LatestRequest<>("simulation");

    private final Baseline baseline;
    private WatchList watchList;
    private Optional<GameChoice> ownGame;
    private boolean live;
    private @Nullable Runnable diverted;
    private Consumer<Scenario> restartPlay = scenario -> {};
    /** Whether the watched peers have been chosen for the scenario as it stands, by the user or by its desync. */
    private boolean peersChosen;

    private Consumer<String> onFailure = message -> {};

    public ScenarioModel(Scenario scenario, Parts parts, LongSupplier playheadMicros) {
        this.parts = parts;
        this.playheadMicros = playheadMicros;
        current = new SimpleObjectProperty<>(library.entryOf(scenario));
        watchList = FaultyParts.firstWatchList(scenario, parts);
        ownGame = Optional.of(Games.choiceOf(scenario)).filter(game -> !game.isBuiltIn());
        baseline = new Baseline(this, parts);
        current.addListener((property, old, entry) -> baseline.scenarioChanged());
    }

    public Baseline baseline() {
        return baseline;
    }

    public Scenario scenario() {
        return current.get().scenario();
    }

    /** The scenario as the controls show it. In keyboard play, its settings are those that hold at the playhead. */
    public Scenario scenarioInForce() {
        return live ? LiveEdits.inForce(scenario(), playheadMicros.getAsLong()) : scenario();
    }

    /** The games that can be chosen. */
    public List<GameChoice> games() {
        return Stream.concat(GameChoice.BUILT_IN.stream(), ownGame.stream()).toList();
    }

    /** The user's game, as it was last loaded. */
    public Optional<GameChoice> ownGame() {
        return ownGame;
    }

    /**
     * Takes new code for the user's game. A scenario of that game keeps its settings, and is run again. If it cannot take
     * the code, this throws and nothing changes.
     */
    public void useOwnGame(GameChoice game) {
        ScenarioLibrary.NamedScenario entry = withCodeOf(game, current.get());
        ownGame = Optional.of(game);
        if (!entry.equals(current.get())) {
            watchList = watchList.fittedTo(entry.scenario());
            peersChosen = false;
            current.set(entry);
            rerun();
        }
        onOwnGame.forEach(Runnable::run);
    }

    /** Runs the action whenever the user's game has new code, whichever game the scenario plays. */
    public void onOwnGame(Runnable action) {
        onOwnGame.add(action);
    }

    public ScenarioLibrary library() {
        return library;
    }

    public ReadOnlyObjectProperty<ScenarioLibrary.NamedScenario> current() {
        return current;
    }

    public WatchList watchList() {
        return watchList;
    }

    /** The newest finished rerun; null until the first. */
    public ReadOnlyObjectProperty<RecordedRuns> runs() {
        return runs.getReadOnlyProperty();
    }

    /** Whether a rerun is awaited. It stays true while one rerun replaces another, as when a slider is dragged. */
    public ReadOnlyBooleanProperty busy() {
        return busy;
    }

    /** Whether the user is kept from choosing the engines, as in a lesson. */
    public BooleanProperty enginesFixed() {
        return enginesFixed;
    }

    /** Copies the scenarios and the watch list from the model of the view that this one replaces. */
    public void takeOver(ScenarioModel earlier) {
        library.takeOver(earlier.library);
        ownGame = earlier.ownGame;
        open(earlier.current.get());
        changeWatchList(unused -> earlier.watchList);
        baseline.takeOver(earlier.baseline);
    }

    public void onFailure(Consumer<String> handler) {
        onFailure = handler;
    }

    /** Runs the action now, and whenever another scenario is opened. */
    public void onOpen(Runnable action) {
        onOpen.add(action);
        action.run();
    }

    public void open(ScenarioLibrary.NamedScenario listed) {
        ScenarioLibrary.NamedScenario entry =
                ownGame.map(game -> withCodeOf(game, listed)).orElse(listed);
        watchList = FaultyParts.firstWatchList(entry.scenario(), parts);
        peersChosen = false;
        current.set(entry);
        baseline.scenarioChanged();
        // An action may build a screen, which adds actions of its own.
        List.copyOf(onOpen).forEach(Runnable::run);
        rerun();
    }

    /** Applies a change and reruns. If the change is refused, it tells the user why and returns false. */
    public boolean edit(UnaryOperator<Scenario> change) {
        if (live) {
            Optional<Scenario> wanted = tryEdit(unused -> change.apply(scenarioInForce()));
            wanted.ifPresent(this::editLive);
            return wanted.isPresent();
        }
        Optional<Scenario> edited = tryEdit(change);
        edited.ifPresent(scenario -> {
            replace(scenario);
            rerun();
        });
        return edited.isPresent();
    }

    /** What has been played is never rewritten, so an edit that cannot hold from now on starts the game again. */
    private void editLive(Scenario wanted) {
        LiveEdits.fromNowOn(scenario(), playheadMicros.getAsLong(), wanted)
                .ifPresentOrElse(
                        changed -> {
                            replace(changed);
                            rerun();
                        },
                        () -> restartPlay.accept(wanted));
    }

    /** Returns the changed scenario without opening it. If the change is refused, it tells the user why. */
    Optional<Scenario> tryEdit(UnaryOperator<Scenario> change) {
        try {
            return Optional.of(change.apply(scenario()));
        } catch (BadInput refusal) {
            onFailure.accept(Refusals.explainEdit(refusal));
            return Optional.empty();
        } catch (GameFault fault) {
            onFailure.accept(Messages.get("refusal", Refusals.ofGame(fault).orElseThrow()));
            return Optional.empty();
        }
    }

    /** Changes the scenario without running it again. */
    public void replace(Scenario edited) {
        watchList = watchList.fittedTo(edited);
        peersChosen = false;
        current.set(library.edited(current.get(), edited));
    }

    /** Starts keyboard play, on the same engines. The future is not known yet, so reruns stop at the playhead. */
    void goLive(ScenarioLibrary.NamedScenario entry, Consumer<Scenario> restart) {
        live = true;
        restartPlay = restart;
        watchList = watchList.fittedTo(entry.scenario()).following(1);
        current.set(entry);
        rerun();
    }

    void endLive(Scenario played) {
        live = false;
        replace(played);
        rerun();
    }

    public void changeWatchList(UnaryOperator<WatchList> change) {
        WatchList changed = change.apply(watchList).fittedTo(scenario());
        if (!changed.equals(watchList)) {
            peersChosen |= !changed.peers().equals(watchList.peers());
            watchList = changed;
            rerun();
        }
    }

    /** While there is a handler, it is told of each change instead, and nothing is run here. */
    public void divertReruns(@Nullable Runnable handler) {
        diverted = handler;
        reruns.cancel();
        busy.set(false);
    }

    public void rerun() {
        if (diverted != null) {
            diverted.run();
            return;
        }
        Scenario scenario = scenario();
        WatchList watched = watchList;
        boolean isLive = live;
        long horizon = live ? playheadMicros.getAsLong() : Long.MAX_VALUE;
        busy.set(true);
        reruns.ask(
                cancelled -> {
                    RecordedRuns fresh = new RecordedRuns(scenario, parts, watched, isLive);
                    fresh.advanceTo(horizon, cancelled);
                    return fresh;
                },
                this::showRuns,
                this::showFailure);
    }

    public void close() {
        reruns.cancel();
        baseline.close();
    }

    private void showRuns(RecordedRuns fresh) {
        Optional<WatchList> bothSides = peersChosen ? Optional.empty() : fresh.watchListForDesync();
        if (bothSides.isPresent()) {
            changeWatchList(unused -> bothSides.get());
            return;
        }
        busy.set(false);
        runs.set(fresh);
    }

    /** An entry that plays the user's game is never run on older code. */
    private ScenarioLibrary.NamedScenario withCodeOf(GameChoice game, ScenarioLibrary.NamedScenario entry) {
        GameChoice old = Games.choiceOf(entry.scenario());
        if (old.isBuiltIn() || old.code().equals(game.code())) {
            return entry;
        }
        GameChoice renewed = new GameChoice(game.name(), game.code(), old.settings());
        return library.replaced(entry, ScenarioInternals.get().withGame(entry.scenario(), renewed));
    }

    /** Tells the user why a run could not be made. A failure that is a bug in SyncLab is thrown again. */
    public void showFailure(Throwable failure) {
        busy.set(false);
        Optional<String> gameFault = Refusals.ofGame(failure);
        if (gameFault.isPresent()) {
            onFailure.accept(gameFault.get());
        } else if (failure instanceof BadInput refusal) {
            onFailure.accept(Refusals.explain(refusal));
        } else if (failure instanceof OutOfMemoryError) {
            onFailure.accept(Messages.get("outOfMemory"));
        } else {
            LatestRequest.rethrow(failure);
        }
    }
}
