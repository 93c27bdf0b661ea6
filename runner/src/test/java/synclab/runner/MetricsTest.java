package synclab.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import synclab.runner.internal.measure.LagMeter;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;

/** Metrics on clean links, against their formulas. L is the latency in ticks of 50 ms: rounded up, and at least 1. */
class MetricsTest {
    private static final String THREE_BOTS = "ticks = 60\nbots = 3";

    /** IP and UDP, the frame, the token, and the piece's channel, number, index and count. */
    private static final int HEADERS = 28 + 12 + 4 + 4;

    /** An input runs once its frame is due and it has crossed the link: after max(delay, L) ticks, on every screen. */
    @ParameterizedTest
    @CsvSource({"2, 100, 100", "6, 100, 300", "2, 300, 300", "2, 301, 350", "0, 0, 50"})
    void lockstepShowsAnInputAfterTheLongerOfDelayAndLatency(int delay, int latencyMs, int lagMs) {
        Run run = lockstep(delay, latencyMs);

        assertThat(run.metric(Metric.RESPONSE_MS)).isEqualTo(lagMs);
        assertThat(run.metric(Metric.REMOTE_LAG_MS)).isEqualTo(lagMs);
    }

    /**
     * Peers run delay + 1 frames every L + 1 ticks, so each waits L - delay ticks at every multiple of
     * delay + 1. From frame 60 on they have no input left to give, and waiting is not counted.
     */
    @ParameterizedTest
    @CsvSource({"0, 1", "0, 4", "2, 2", "2, 3", "2, 8", "6, 10"})
    void lockstepStallsForTheLatencyThatTheDelayDoesNotCover(int delay, int latencyTicks) {
        long waits = 59 / (delay + 1);

        assertThat(lockstep(delay, 50 * latencyTicks).metric(Metric.STALL_TICKS))
                .isEqualTo(3 * waits * (latencyTicks - delay));
    }

    /**
     * Frame 62 runs at tick 62, and its hashes arrive at tick 64. Each tick, three peers write to two others, and
     * after two seconds each pings them and is answered.
     */
    @Test
    void lockstepSettlesWhenTheLastHashesArrive() {
        Run run = lockstep(2, 100);

        assertThat(run.metric(Metric.DURATION_MS)).isEqualTo(64 * 50);
        assertThat(run.metric(Metric.PACKETS_SENT)).isEqualTo((64 + 2) * 3 * 2);
    }

    /** To the server and on to a client is 2L ticks. */
    @ParameterizedTest
    @CsvSource({"0, 100", "100, 200", "101, 300", "1000, 2000"})
    void predictionHidesTheRoundTripFromThePlayerButNotFromTheOthers(int latencyMs, int roundTripMs) {
        Run predicted = stateSync("network.latency_ms=" + latencyMs, "statesync.prediction=true");
        Run plain = stateSync("network.latency_ms=" + latencyMs, "statesync.prediction=false");

        assertThat(predicted.metric(Metric.RESPONSE_MS)).isZero();
        assertThat(plain.metric(Metric.RESPONSE_MS)).isEqualTo(roundTripMs);
        for (Run run : List.of(predicted, plain)) {
            assertThat(run.metric(Metric.REMOTE_LAG_MS)).isEqualTo(roundTripMs);
            assertThat(run.metric(Metric.DURATION_MS)).isEqualTo(60L * 50 + roundTripMs);
            assertThat(run.metric(Metric.STALL_TICKS)).isZero();
        }
    }

    /** An input waits 0, 1, 2 or 3 ticks for the next snapshot: 75 ms on average. */
    @Test
    void rarerSnapshotsAddTheirMeanWaitToTheLag() {
        assertThat(stateSync("network.latency_ms=100", "statesync.snapshot_every=4")
                        .metric(Metric.REMOTE_LAG_MS))
                .isEqualTo(200 + 75);
    }

    /** Of the six ordered pairs, four include player 3 and take 100 + 400 ms; two take 100 + 100. */
    @Test
    void remoteLagIsTheMeanOverEveryPairOfPlayers() {
        assertThat(stateSync("network.latency_ms=100", "player.3.latency_ms=400")
                        .metric(Metric.REMOTE_LAG_MS))
                .isEqualTo((4 * 500 + 2 * 200) / 6);
    }

    /** An update is 7 bytes, plus 1 an input and 8 a hash. Each peer sends its input, then both, then its hash. */
    @Test
    void lockstepBytesIncludeResendsAndHeaders() {
        Run run = Run.toml("ticks = 1", "lockstep.input_delay=0", "network.latency_ms=50");

        assertThat(run.metric(Metric.PACKETS_SENT)).isEqualTo(6);
        assertThat(run.metric(Metric.BYTES_SENT)).isEqualTo(2 * (8 + 16 + 15) + 6 * HEADERS);
    }

    /** The input, 6 bytes, goes twice before its answer. A snapshot of one player at (0, 0) is 10, in each of 3 ticks. */
    @Test
    void stateSyncBytesIncludeResendsAndHeaders() {
        Run run = Run.toml("ticks = 1\n[[player]]\nstart = [0, 0]", "engine=statesync", "network.latency_ms=50");

        assertThat(run.metric(Metric.PACKETS_SENT)).isEqualTo(5);
        assertThat(run.metric(Metric.BYTES_SENT)).isEqualTo(2 * 6 + 3 * 10 + 5 * HEADERS);
    }

    /** Two seconds are 40 ticks, with a packet each way in each, and one heartbeat each way. */
    @ParameterizedTest
    @MethodSource("synclab.runner.scenario.Engine#syncing")
    void anOutageLosesExactlyThePacketsOfItsPlayersLink(Engine engine) {
        assertThat(Run.builtIn("outage", "engine=" + engine.key()).metric(Metric.PACKETS_LOST))
                .isEqualTo(2 * (40 + 1));
    }

    @Test
    void packetsThatALateStarterMissesAreNotCountedAsLost() {
        Run run = Run.toml(THREE_BOTS, "player.2.start_ms=1000");

        assertThat(run.events(TraceEvent.Packet.class, 1))
                .anyMatch(packet -> packet.to() == 2 && packet.arrivalMicros().get(0) < 1_000_000);
        assertThat(run.metric(Metric.PACKETS_LOST)).isZero();
    }

    /** The only input is given at 50 ms, and the run gives up 30 s later. */
    @Test
    void anInputThatIsNeverSeenCountsUntilTheRunEnds() {
        Run run = stateSync("ticks=1", "network.loss_percent=100");

        assertThat(run.metric(Metric.REMOTE_LAG_MS)).isEqualTo(30_000);
        assertThat(run.metric(Metric.PACKETS_LOST)).isEqualTo(run.metric(Metric.PACKETS_SENT));
    }

    /** 2^31 inputs that each wait 2^33 microseconds make 2^64 in all. */
    @Test
    void theMeanLagSurvivesATotalTooLargeForALong() {
        LagMeter meter = new LagMeter();
        for (long span = 0; span <= 8; span++) {
            meter.update(span << 30, 1L << 31);
        }

        assertThat(meter.meanMillis(1L << 33, 1L << 31)).isEqualTo(Math.round((1L << 33) / 1000.0));
    }

    private static Run lockstep(int delay, int latencyMs) {
        return Run.toml(THREE_BOTS, "lockstep.input_delay=" + delay, "network.latency_ms=" + latencyMs);
    }

    private static Run stateSync(String... settings) {
        return Run.toml("engine = 'statesync'\n" + THREE_BOTS, settings);
    }
}
