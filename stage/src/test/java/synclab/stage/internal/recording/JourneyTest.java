package synclab.stage.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static synclab.stage.internal.recording.RecordingFixture.dropping;
import static synclab.stage.internal.recording.RecordingFixture.walk;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ticks are 50 ms, so input 5 is read at 250 ms. The expected times are counted from then. */
class JourneyTest {
    @Test
    void inLockstepBothMachinesRunTheKeyAfterTheInputDelay() {
        StageRecording run = walk(RowKind.LOCKSTEP, "network.latency_ms=120", "lockstep.input_delay=3");

        assertThat(hopsOf(run, 1, 5)).containsExactly("0 READ", "120 KEY_ARRIVES", "150 RUN", "150 RUN");
        assertThat(Journey.of(run, 1, 5).orElseThrow().number()).isEqualTo(5 + 3);
    }

    @Test
    void aLostKeyGoesWithTheNextPacketAndHoldsUpOnlyTheOtherMachine() {
        StageRecording run = walk(RowKind.LOCKSTEP, dropping(1, 2, 250, "network.latency_ms=100"));

        assertThat(hopsOf(run, 1, 5)).containsExactly("0 READ", "0 KEY_LOST", "100 RUN", "150 KEY_ARRIVES", "150 RUN");
    }

    @Test
    void throughARelayTheKeyCrossesTwoLinks() {
        StageRecording run = walk(RowKind.LOCKSTEP, "lockstep.topology=relay", "lockstep.input_delay=4");

        assertThat(hopsOf(run, 1, 5))
                .containsExactly("0 READ", "100 KEY_ARRIVES", "200 RUN", "200 KEY_ARRIVES", "200 RUN");
    }

    @Test
    void inRollbackOnlyAChangeOfKeyIsGuessedWrong() {
        StageRecording run = walk(RowKind.ROLLBACK, "network.latency_ms=150", "lockstep.input_delay=0");

        assertThat(hopsOf(run, 1, 5)).containsExactly("0 READ", "0 RUN", "150 KEY_ARRIVES", "150 GUESSED_WRONG");
        assertThat(hopsOf(run, 1, 6)).endsWith("150 GUESSED_RIGHT");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "network.transport=udp",
                "network.transport=tcp",
                "network.transport=kcp",
                "network.codec=json",
                "network.hmac=true"
            })
    void withoutPredictionAKeyTakesARoundTrip(String wire) {
        StageRecording run = walk(RowKind.STATESYNC, "statesync.prediction=false", wire);

        assertThat(hopsOf(run, 1, 5))
                .containsExactly("0 READ", "100 KEY_ARRIVES", "100 APPLIED", "200 SNAPSHOT_ARRIVES", "200 SHOWN");
    }

    @Test
    void aPredictedKeyActsAtOnceAndIsCheckedARoundTripLater() {
        assertThat(hopsOf(walk(RowKind.STATESYNC), 1, 5))
                .startsWith("0 READ", "0 PREDICTED")
                .endsWith("200 CONFIRMED");
        assertThat(hopsOf(walk(RowKind.STATESYNC, "world.speed_percent=50"), 1, 5))
                .endsWith("200 CORRECTED");
    }

    @Test
    void theButtonPicksTheNextChangeOfKey() {
        assertThat(Journey.next(walk(RowKind.STATESYNC), 0).orElseThrow().number())
                .isEqualTo(5);
    }

    @Test
    void aKeyBeyondWhatHasBeenRecordedIsRunUpTo() {
        StageRecording fresh = new StageRecording(walk(RowKind.STATESYNC).scenario(), RowKind.STATESYNC, 1);

        assertThat(Journey.of(fresh, 1, 30).orElseThrow().startMicros()).isEqualTo(30 * 50_000);
    }

    @Test
    void aKeyThatWasNeverGivenHasNoJourney() {
        StageRecording run = walk(RowKind.STATESYNC);

        assertThat(Journey.of(run, 1, 0)).isEmpty();
        assertThat(Journey.of(run, 1, 41)).isEmpty();
        assertThat(Journey.of(run, 2, 5)).as("P2's machine is not in this row").isEmpty();
    }

    private static List<String> hopsOf(StageRecording run, int player, int number) {
        Journey journey = Journey.of(run, player, number).orElseThrow();
        return journey.hops().stream()
                .map(hop -> (hop.micros() - journey.startMicros()) / 1000 + " " + hop.kind())
                .toList();
    }
}
