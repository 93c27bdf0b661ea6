package synclab.exercises.internal.labs.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Labs;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Scenarios;

class DesignBriefTest {
    private final String starter = Labs.named("design").starter().text();
    private final DesignBrief brief = new DesignBrief(Scenarios.parse("starter", starter, List.of()));

    @ParameterizedTest
    @CsvSource({
        "network.latency_ms=79, [network] latency_ms = 79",
        "network.deflate=true, [network] deflate = true",
        "tick_ms=100, tick_ms = 100",
        "world.units=10, [world] units = 10",
        "player.3.cheat=none, '[[player]] 3 cheat = \"none\"'",
        "player.1.latency_ms=0, [[player]] 1 latency_ms = 0",
        "change.1.latency_ms=0, [[change]] 1",
        "bots=1, bots = 1",
        "statesync.interest_radius=7, interest_radius = 7",
        "statesync.quantum=101, quantum = 101",
        "statesync.threshold=101, threshold = 101"
    })
    void aChangeToTheClientsPartIsNamed(String setting, String named) {
        assertThat(breachBy(setting).orElseThrow().actual()).isEqualTo(named);
    }

    @ParameterizedTest
    @CsvSource({
        "engine=rollback",
        "name=mine",
        "seed=9",
        "lockstep.input_delay=5",
        "statesync.interest_radius=8",
        "statesync.quantum=100",
        "expect.hits=3"
    })
    void theArchitectureIsFree(String setting) {
        assertThat(breachBy(setting)).isEmpty();
    }

    private Optional<Failure> breachBy(String setting) {
        return brief.breachBy(Scenarios.parse("design", starter, List.of(Assignment.ofSet(setting))));
    }
}
