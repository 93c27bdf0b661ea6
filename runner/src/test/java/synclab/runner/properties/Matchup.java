package synclab.runner.properties;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import synclab.runner.Parts;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;

/**
 * One game on one engine, played by a bot and a weak opponent over a rough link.
 *
 * @param spoilers settings that come last. With the parts, they let a test break something on purpose.
 */
record Matchup(GameChoice game, Engine engine, List<String> spoilers, Parts parts) {
    private static final String MATCH = """
            ticks = 200
            player = [{bot = "chase"}, {bot = "wander"}]
            network = {latency_ms = 90, jitter_ms = 40, loss_percent = 10, duplicate_percent = 5}
            lockstep.input_delay = 1
            statesync = {snapshot_every = 2, delta = true, interpolation_ms = 200, smoothing_percent = 20}
            """;

    /** Leaves a goal open, and changes key often enough to be guessed wrongly all the time. */
    private static final String ALONG_THE_SIDE = "U*20" + " L*3 R*3".repeat(30);

    /** What makes much happen in ten seconds. In the grid game, only an area of interest makes things come and go. */
    private static final Map<String, List<String>> LIVELY = Map.of(
            "grid",
            List.of("world.size=6", "world.coins=4", "world.collisions=true", "statesync.interest_radius=3"),
            "hockey",
            List.of("game_settings.speed=200", "game_settings.puck_speed=200", "player.2.inputs=" + ALONG_THE_SIDE),
            "arena",
            List.of("game_settings.layout=2", "game_settings.start_health=25"));

    private static final int MOST_SEEDS = 12;

    private static final Map<Matchup, PlayedGame> USUAL = new ConcurrentHashMap<>();

    Matchup(GameChoice game, Engine engine, String... spoilers) {
        this(game, engine, List.of(spoilers), Parts.STANDARD);
    }

    static Stream<Matchup> all() {
        return GameChoice.BUILT_IN.stream()
                .flatMap(game -> Engine.syncing().stream().map(engine -> new Matchup(game, engine)));
    }

    /** The match with the first seed under which someone scores in good time. Several rules read it, so it is kept. */
    PlayedGame usual() {
        return USUAL.computeIfAbsent(this, same -> {
            PlayedGame played = play();
            for (int seed = 2; seed <= MOST_SEEDS && !hasAnEarlyScore(played); seed++) {
                played = play("seed=" + seed);
            }
            return played;
        });
    }

    private static boolean hasAnEarlyScore(PlayedGame played) {
        return played.history().stream()
                .limit(160)
                .anyMatch(world -> world.players().stream().anyMatch(player -> player.score() > 0));
    }

    /** Settings are written as for {@code --set}. */
    PlayedGame play(String... settings) {
        boolean builtIn = GameChoice.BUILT_IN.contains(game);
        List<String> base = List.of(
                "engine=" + engine.key(),
                "game=" + (builtIn ? game.name() : "hockey"),
                "player.1.bot=" + (builtIn ? "chase" : "wander"));
        List<Assignment> assignments = Stream.of(
                        base, LIVELY.getOrDefault(game.name(), List.of()), List.of(settings), spoilers)
                .flatMap(List::stream)
                .map(Assignment::ofSet)
                .toList();
        Scenario scenario = Scenarios.parse("match", MATCH, assignments);
        return PlayedGame.of(builtIn ? scenario : scenario.with(Games.setting(), game), parts);
    }

    @Override
    public String toString() {
        return game.name() + " on " + engine.key();
    }
}
