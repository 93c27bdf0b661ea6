package synclab.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import synclab.core.game.Playable;
import synclab.runner.internal.loading.GameCode;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Scenarios;

/**
 * The way in for a program or a test: a scenario goes in, and its {@link Result} comes out. Runs share nothing,
 * so any number may go on at once. A mistake in a scenario or a setting throws {@link BadInput}, whose message
 * names the cause and the fix.
 */
public final class SyncLab {
    private SyncLab() {}

    /**
     * Runs a scenario file or a built-in scenario.
     *
     * @param settings as after {@code --set}, such as {@code "engine=rollback"} or {@code "network.latency_ms=200"}
     */
    public static Result run(String fileOrName, String... settings) {
        return Simulation.run(Scenarios.load(fileOrName, assignments(settings)));
    }

    /** The same, for the text of a scenario file. */
    public static Result runText(String toml, String... settings) {
        return Simulation.run(Scenarios.parse("the scenario", toml, assignments(settings)));
    }

    /**
     * Runs a scenario with your own game, whichever game the scenario names. It plays a copy of the game, in which an
     * endless loop is stopped.
     */
    public static Result run(Playable<?> game, String fileOrName, String... settings) {
        return Simulation.run(ScenarioInternals.get()
                .loader(fileOrName, GameCode.of(game).load())
                .apply(assignments(settings)));
    }

    /** Such as "0.1.0". */
    public static String version() {
        try (InputStream in = Objects.requireNonNull(SyncLab.class.getResourceAsStream("/synclab/version.txt"))) {
            return new String(in.readAllBytes(), UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Assignment> assignments(String... settings) {
        return Stream.of(settings).map(Assignment::ofSet).toList();
    }
}
