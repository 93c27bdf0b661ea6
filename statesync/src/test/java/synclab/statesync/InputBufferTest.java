package synclab.statesync;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.core.wire.Message.Snapshot;

class InputBufferTest {
    /** Input 1 arrives in tick 1, inputs 2 and 3 in tick 3, and inputs 4 and 5 in tick 5. */
    @ParameterizedTest
    @CsvSource({"0, '[1, 1, 3, 3, 5]', '[2, 4]'", "1, '[0, 1, 2, 3, 4]', []", "2, '[0, 0, 1, 2, 3]', []"})
    void holdingInputsBackTurnsJitterIntoOneATick(int holdTicks, String acks, String starvedTicks) {
        Fixture server = server(holdTicks);

        for (String sent : List.of("R", "R", "RRR", "RRR", "RRRRR")) {
            server.receiveInputs(1, 1, sent);
            server.tick(1);
        }

        assertThat(server.snapshots().stream().map(Snapshot::ack).toList()).hasToString(acks);
        assertThat(server.starvedTicks).hasToString(starvedTicks);
    }

    /** Input k is due in tick k + 2, so tick 7 runs inputs 2 to 5 and keeps two in reserve. */
    @Test
    void afterStarvingItCatchesUpButKeepsItsReserve() {
        Fixture server = server(2);
        server.receiveInputs(1, 1, "R");
        server.tick(6);

        server.receiveInputs(1, 2, "RRRRRR");
        server.tick(2);

        assertThat(server.starvedTicks).containsExactly(4, 5, 6);
        assertThat(server.snapshots()).extracting(Snapshot::ack).endsWith(1, 5, 6);
    }

    /** Three inputs arrive in tick 11, after a hello. The newest is held for 2 ticks. */
    @Test
    void theHoldCountsFromTheArrivalOfTheFirstInputs() {
        Fixture server = server(2);
        server.receiveInputs(1, 1, "");
        server.tick(10);

        server.receiveInputs(1, 1, "RRR");
        server.tick(3);

        assertThat(server.snapshots()).extracting(Snapshot::ack).endsWith(0, 1, 2, 3);
    }

    /**
     * Inputs 1 to 11 arrive in tick 11, oldest first, and every later one in the tick of its number. Tick 31 is
     * the twentieth after that, and goes from holding 12 inputs to holding 2.
     */
    @Test
    void aSlowFirstInputIsForgottenAfterTwentyQuickerOnes() {
        Fixture server = server(2);
        server.tick(10);
        server.receiveInputs(1, 1, "R");
        server.receiveInputs(1, 1, "R".repeat(11));
        server.tick(1);
        for (int number = 12; number <= 32; number++) {
            server.receiveInputs(1, number, "R");
            server.tick(1);
        }

        assertThat(server.snapshots()).extracting(Snapshot::ack).endsWith(17, 18, 29, 30);
    }

    private static Fixture server(int holdTicks) {
        Fixture.Options options = new Fixture.Options();
        options.holdTicks = holdTicks;
        return options.server();
    }
}
