package synclab.lockstep;

import static org.assertj.core.api.Assertions.assertThat;
import static synclab.lockstep.Fixture.inputs;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import synclab.lockstep.internal.roster.PlayerRoster;

/** Two players and a spectator. The input delay is 1, so input k belongs to frame k + 1. */
class PlayerRosterTest {
    private static final int FULL_GAME = Fixture.INPUT_COUNT + 1;

    private final ButtonGate gate = Fixture.gate(3);

    @Test
    void staysAreFilledInForTheOpeningASpectatorAndOneWhoLeftButNeverForAPlayer() {
        PlayerRoster roster = roster(Topology.MESH);
        roster.offer(1, Fixture.packed(2, "RRR"));
        roster.offer(2, Fixture.packed(2, "UX"));

        roster.fillThrough(5);

        for (String row : List.of("SSS", "RUS", "RXS", "RSS")) {
            assertThat(gate.takeNextFrame()).contains(inputs(row));
        }
        assertThat(gate.missing()).containsExactly(1);
    }

    @Test
    void aLeaveCountsOnlyOnceEveryInputBeforeItIsHeld() {
        PlayerRoster roster = roster(Topology.MESH);

        roster.offer(2, Fixture.packed(3, "X"));
        assertThat(roster.isPlaying(2)).isTrue();

        roster.offer(2, Fixture.packed(2, "UX"));
        assertThat(IntStream.rangeClosed(1, 3).filter(roster::isPlaying)).containsExactly(1);
        assertThat(IntStream.rangeClosed(1, 3).filter(roster::hasLeft)).containsExactly(2);
        assertThat(IntStream.rangeClosed(1, 3).filter(roster::isSpectator)).containsExactly(3);
    }

    @Test
    void filledInStaysAreNotCountedAsInputs() {
        PlayerRoster roster = roster(Topology.MESH);
        roster.offer(1, Fixture.packed(2, "RRR"));
        roster.offer(2, Fixture.packed(2, "UX"));
        roster.fillThrough(9);

        assertThat(IntStream.rangeClosed(1, 3).map(player -> roster.inputsHeld(player, 9)))
                .containsExactly(3, 2, 0);
        assertThat(roster.inputsHeld(1, 2)).isOne();
    }

    /** The later leave is heard first. */
    @ParameterizedTest
    @EnumSource(names = {"MESH", "RELAY"})
    void theGameEndsAtTheFrameWhereItsLastPlayerLeaves(Topology topology) {
        PlayerRoster roster = roster(topology);

        roster.offer(1, Fixture.packed(2, "RRRX"));
        assertThat(roster.lastFrame()).isEqualTo(FULL_GAME);

        roster.offer(2, Fixture.packed(2, "X"));
        assertThat(roster.lastFrame()).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({"1, 3", "2, " + FULL_GAME})
    void aHostedGameEndsWhenTheHostLeavesAndNotAGuest(int leaver, int lastFrame) {
        PlayerRoster roster = roster(Topology.HOST);

        roster.offer(leaver, Fixture.packed(2, "RX"));

        assertThat(roster.lastFrame()).isEqualTo(lastFrame);
    }

    private PlayerRoster roster(Topology topology) {
        return Fixture.roster(Fixture.setup(topology, "PPS", 1), gate);
    }
}
