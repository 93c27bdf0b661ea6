package synclab.stage.internal.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import synclab.core.Hash;
import synclab.core.Position;
import synclab.core.World;
import synclab.runner.Opening;
import synclab.runner.internal.settings.RecordingSettings;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.viewing.WatchList;

/**
 * What is chosen before a round.
 *
 * @param seed decides the coins or the serves, the network's luck and a blind round's engine
 */
public record RoundSetup(RoundGame game, Mode mode, Opponent opponent, long seed) {
    /** The settings that have sliders. */
    public static final List<Setting<Integer>> LINK_SETTINGS = List.of(Settings.LATENCY_MS, Settings.LOSS_PERCENT);

    /** How many seeds to choose from. Short ones are easy to read in a saved file. */
    public static final int SEEDS = 1_000_000;

    private static final Scenario FIRST_NETWORK =
            Scenarios.parse("round", "network = {latency_ms = 150, loss_percent = 2}", List.of());

    /** Covers the first latency, so that lockstep starts out running, and crawls once the slider passes it. */
    private static final int LOCKSTEP_DELAY_MILLIS = 150;

    /** How far a peer may guess ahead. It is a time, so that a game with a short tick freezes no sooner. */
    private static final int ROLLBACK_WINDOW_MILLIS = 400;

    /** An engine, or one that is kept secret. */
    public enum Mode {
        LOCKSTEP,
        ROLLBACK,
        STATESYNC,
        BLIND
    }

    /** Who plays player 2. */
    public enum Opponent {
        BOT,
        PERSON
    }

    /** A scenario with the network that the first round starts on. */
    public static Scenario firstNetwork() {
        return FIRST_NETWORK;
    }

    /** This setup, with the first seed from its own on that hides no coin under a player or under another coin. */
    public RoundSetup withEveryCoinInSight() {
        if (game.title() != RoundGame.Title.GRID) {
            return this;
        }
        World world = Opening.of(game.withBotsFrom(1).with(Settings.SEED, seed)).world();
        List<Position> places = new ArrayList<>(world.coins());
        world.players().forEach(player -> places.add(player.position()));
        return Set.copyOf(places).size() == places.size()
                ? this
                : new RoundSetup(game, mode, opponent, seed + 1).withEveryCoinInSight();
    }

    public Engine engine() {
        return mode == Mode.BLIND
                ? WatchList.ENGINES.get(Hash.pick(Hash.of(seed), WatchList.ENGINES.size()))
                : Engine.valueOf(mode.name());
    }

    /** The players who are at the keyboard. */
    public List<Integer> people() {
        return opponent == Opponent.PERSON ? List.of(1, 2) : List.of(1);
    }

    /** The round before any key, with the latency, loss and recordings of {@code network}. */
    Scenario scenarioOn(Scenario network) {
        Scenario round = RecordingSettings.withThoseOf(network, game.withBotsFrom(people().size() + 1))
                .with(Settings.ENGINE, engine())
                .with(Settings.SEED, seed)
                // One more than the round has room for, so that nobody runs out of inputs before the stop.
                .with(Settings.TICKS, game.ticksIn(Round.MILLIS) + 1)
                .with(Settings.STOP_MS, Round.MILLIS)
                .with(Settings.LATENCY_MS, network.get(Settings.LATENCY_MS))
                .with(Settings.LOSS_PERCENT, network.get(Settings.LOSS_PERCENT))
                .with(Settings.INPUT_DELAY, engine() == Engine.ROLLBACK ? 0 : game.ticksIn(LOCKSTEP_DELAY_MILLIS));
        Setting<Integer> window = Settings.MAX_PREDICTION;
        int frames = Math.max(
                1, Math.min(game.ticksIn(ROLLBACK_WINDOW_MILLIS), window.range().max()));
        return frames == round.get(window) ? round : round.with(window, frames);
    }
}
