package synclab.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.core.Node;
import synclab.runner.scenario.Metric;

/** Hits behind cover, and the peeker's advantage. */
class CoverTest {
    @Test
    void aHitBehindCoverSaysHowFarTheTargetHadGone() {
        assertThat(Run.builtIn("behind-cover").events(TraceEvent.Named.class, Node.SERVER))
                .extracting(TraceEvent.Named::fields)
                .containsExactly(Map.of("shooter", 2L, "target", 1L, "input", 48L, "distance", 8 * 200L));
    }

    @Test
    void aTargetThatOnlyMovedOnInTheOpenIsNotBehindCover() {
        Run run = Run.builtIn("behind-cover", "player.1.inputs=S*10 D*10 S*20 D*10");

        assertThat(run.metric(Metric.HITS)).isEqualTo(1);
        assertThat(run.metric(Metric.HITS_BEHIND_COVER)).isZero();
    }

    /** From 50 + 50 + 100 ms. The peeker's own way back costs it nothing, unless it does not predict. */
    @ParameterizedTest
    @CsvSource({
        "player.1.latency_ms=150, 300",
        "player.2.latency_ms=150, 300",
        "statesync.input_buffer=2, 300",
        "statesync.interpolation_ms=0, 100",
        "statesync.prediction=false, 100",
        "statesync.predict=world, 0"
    })
    void theAdvantageIsTheTimeThatAStepTakesToTheOtherScreen(String change, int millis) {
        Run run = Run.builtIn("peekers-advantage", change);

        assertThat(run.metric(Metric.PEEKS)).isEqualTo(3);
        assertThat(run.metric(Metric.PEEKER_ADVANTAGE_MS)).isEqualTo(millis);
    }

    @Test
    void aGlimpseThatEndsBeforeTheOtherSeesItIsNoPeek() {
        assertThat(Run.builtIn("peekers-advantage", "player.1.inputs=D*10 U*10").metric(Metric.PEEKS))
                .isZero();
    }

    @Test
    void arrivingInPlainSightIsNoPeek() {
        Run run = Run.builtIn("peekers-advantage", "game_settings.layout=2", "player.2.start_ms=1000");

        assertThat(run.metric(Metric.PEEKS)).isZero();
    }
}
