package synclab.runner.internal.match;

import java.util.Optional;
import synclab.core.Position;
import synclab.core.Rules;
import synclab.core.Schedule;
import synclab.core.Seat;
import synclab.core.World;
import synclab.core.internal.EngineSettings;
import synclab.core.internal.TickLength;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.recovery.Latecomers;
import synclab.lockstep.Game;
import synclab.lockstep.History;
import synclab.lockstep.InputGate;
import synclab.lockstep.LockstepParts;
import synclab.runner.Parts;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.internal.settings.Declarations;
import synclab.runner.internal.setup.Testbed;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.statesync.DeltaEncoder;
import synclab.statesync.Gatekeeper;
import synclab.statesync.Interest;
import synclab.statesync.Predictor;
import synclab.statesync.RemoteView;
import synclab.statesync.Rewinder;
import synclab.statesync.StateSyncParts;

/** Passes an engine's parts through unchanged, and carries the scenario's settings to the engine along with them. */
final class PartsWithSettings implements LockstepParts, StateSyncParts, EngineSettings {
    private final Scenario scenario;
    private final Testbed testbed;
    private final LockstepParts lockstep;
    private final StateSyncParts stateSync;

    private PartsWithSettings(Scenario scenario, Testbed testbed, LockstepParts lockstep, StateSyncParts stateSync) {
        this.scenario = scenario;
        this.testbed = testbed;
        this.lockstep = lockstep;
        this.stateSync = stateSync;
    }

    static LockstepParts forLockstep(Scenario scenario, Testbed testbed, Parts parts) {
        return new PartsWithSettings(scenario, testbed, parts.lockstep(scenario), StateSyncParts.STANDARD);
    }

    static StateSyncParts forStateSync(Scenario scenario, Testbed testbed, Parts parts) {
        return new PartsWithSettings(scenario, testbed, LockstepParts.STANDARD, parts.stateSync(scenario));
    }

    @Override
    @SuppressWarnings("unchecked") // Equal defaults show that the setting's values are of type T.
    public <T> T get(String path, T defaultValue) {
        Setting<?> setting = Settings.named(path);
        if (!Declarations.of(setting).defaultValue().equals(Optional.of(defaultValue))) {
            throw new IllegalArgumentException(path + " is not declared with the default " + defaultValue);
        }
        return (T) scenario.get(setting);
    }

    @Override
    public TickLength tickLength(long setupMicros) {
        return Clocks.tickOf(scenario);
    }

    @Override
    public Schedule<EngineGame> gameAt(int address, Schedule<Rules> gridRules) {
        return testbed.gameAt(address);
    }

    @Override
    public Latecomers latecomers(World start) {
        return RecoverySettings.latecomers(scenario, testbed.start());
    }

    @Override
    public Game game(Seat seat, Game usual) {
        return forGridOnly(usual, lockstep.game(seat, usual));
    }

    @Override
    public InputGate gate(int players, InputGate usual) {
        return forFoundersOnly(usual, forGridOnly(usual, lockstep.gate(players, usual)));
    }

    @Override
    public History history(Game game, World start, History usual) {
        History chosen = forFoundersOnly(usual, forGridOnly(usual, lockstep.history(game, start, usual)));
        if (chosen != usual && RecoverySettings.resyncs(scenario)) {
            throw new BadInput("lockstep.recovery: a lab's history has no way to take another peer's state."
                    + " Use recovery = \"none\".");
        }
        return chosen;
    }

    @Override
    public Predictor predictor(Seat seat, Position start, Predictor usual) {
        return forGridOnly(usual, stateSync.predictor(seat, start, usual));
    }

    @Override
    public RemoteView view(Seat seat, RemoteView usual) {
        return stateSync.view(seat, usual);
    }

    @Override
    public Gatekeeper gatekeeper(Gatekeeper usual) {
        return stateSync.gatekeeper(usual);
    }

    @Override
    public Rewinder rewinder(Rewinder usual) {
        return stateSync.rewinder(usual);
    }

    @Override
    public Interest interest(Interest usual) {
        return stateSync.interest(usual);
    }

    @Override
    public DeltaEncoder encoder(DeltaEncoder usual) {
        return stateSync.encoder(usual);
    }

    /** These parts' interfaces take the grid game's seven keys, so another game's inputs would be lost in them. */
    private <T> T forGridOnly(T usual, T chosen) {
        if (chosen != usual && !testbed.isGrid()) {
            throw new BadInput(
                    "game: a lab's class or another replaced part takes only the grid game's keys, so it cannot run "
                            + Games.choiceOf(scenario).name() + ". Play the grid game.");
        }
        return chosen;
    }

    /** The grid game's seven keys have none for a late player's entry. */
    private <T> T forFoundersOnly(T usual, T chosen) {
        if (chosen != usual && RecoverySettings.lateSeats(scenario).stream().anyMatch(testbed.start()::has)) {
            throw new BadInput("lockstep.join: a lab's gate or history cannot admit a player to a running game."
                    + " Use join = \"replay\".");
        }
        return chosen;
    }
}
