package synclab.lockstep;

import static org.assertj.core.api.Assertions.assertThat;
import static synclab.lockstep.Fixture.relayUpdate;
import static synclab.lockstep.Fixture.setup;
import static synclab.lockstep.Fixture.update;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.core.Node;
import synclab.core.Position;
import synclab.lockstep.internal.MatchPlan;

class TopologyTest {
    @ParameterizedTest
    @CsvSource({"MESH, '[1, 3]'", "RELAY, [-1]", "HOST, [1]"})
    void aPeerTalksToEveryOtherOrToTheHubAlone(Topology topology, String addresses) {
        Fixture peer = Fixture.peer(setup(topology, "PPP", 0), 2, "R").tick(1);

        assertThat(peer.sent.stream().map(Fixture.Sent::to).toList()).hasToString(addresses);
    }

    @Test
    void aPeerRunsTheRelaysFramesAndIgnoresRowsOfTheWrongWidthAndOtherPeers() {
        Fixture peer = Fixture.peer(setup(Topology.RELAY, "PP", 0), 1, "R").tick(1);
        peer.receive(Node.RELAY, relayUpdate(1, 1, "R"));
        peer.receive(Node.RELAY, relayUpdate(1, 1, "RUU"));
        peer.receive(2, update(1, 1, "U"));
        assertThat(peer.tick(1).framesRun).isEmpty();

        peer.receive(Node.RELAY, relayUpdate(1, 1, "RD"));

        assertThat(peer.tick(1).shown.position(2)).isEqualTo(new Position(2000, 2100));
        assertThat(peer.lastUpdate().inputAck()).isOne();
    }

    /** Player 2 leaves in frame 3, and then acknowledges nothing for longer than any buffer lasts. */
    @ParameterizedTest
    @ValueSource(ints = {0, 20})
    void aMeshDropsALeaverAtTheSameFrameHoweverLateItHears(int ticksLate) {
        Fixture peer = Fixture.peer(0).tick(ticksLate);

        peer.receive(0, 1, "UUX");
        peer.tick(MatchPlan.WINDOW + 10);

        assertThat(peer.confirmed).hasSize(MatchPlan.WINDOW + 10);
        assertThat(peer.confirmed.subList(0, 4)).map(world -> world.has(2)).containsExactly(true, true, false, false);
    }

    @Test
    void aLeaverRepeatsItsLeaveUntilItIsHeardAndThenFallsSilent() {
        Fixture peer = Fixture.peer(setup(Topology.MESH, "PP", 2), 1, "RX").tick(10);
        assertThat(peer.sent).hasSize(10);
        assertThat(peer.lastUpdate().inputs()).isEqualTo(Fixture.run(3, "RX"));

        peer.receive(4, 3, "");

        assertThat(peer.tick(10).sent).hasSize(10);
    }

    @Test
    void aSpectatorCatchesUpEightFramesATickAndGivesNoInput() {
        Fixture spectator = Fixture.rollbackPeer(setup(Topology.MESH, "PS", 0), 2, 8);
        spectator.receive(1, update(0, 1, "D".repeat(20)));

        spectator.tick(5);

        assertThat(spectator.framesRun).containsExactly(8, 16, 20);
        assertThat(spectator.inputsGiven).isEmpty();
    }
}
