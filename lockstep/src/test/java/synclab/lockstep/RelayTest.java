package synclab.lockstep;

import static org.assertj.core.api.Assertions.assertThat;
import static synclab.lockstep.Fixture.frames;
import static synclab.lockstep.Fixture.update;

import java.util.List;
import org.junit.jupiter.api.Test;
import synclab.core.Input;
import synclab.core.Run;
import synclab.core.wire.HashReport;
import synclab.lockstep.internal.MatchPlan;

class RelayTest {
    @Test
    void aFrameGoesOutWhenItIsWholeAndIsRepeatedUntilAcknowledged() {
        Fixture relay = relay("PP", 2);
        relay.receive(1, update(2, 3, "RRR"));
        assertThat(relay.tick(1).lastRelayedTo(1)).isEqualTo(Fixture.relayUpdate(5, 3));

        relay.receive(2, update(2, 3, "UD"));
        relay.tick(1);
        relay.receive(1, update(3, 6, ""));
        relay.tick(1);

        assertThat(relay.lastRelayedTo(1).frames()).isEqualTo(frames(4, "RD"));
        assertThat(relay.lastRelayedTo(2).frames()).isEqualTo(frames(3, "RU", "RD"));
    }

    /** Player 2's hash of frame 3 is still on the way. */
    @Test
    void aFramesHashesAreBoiledDownToTheDifferentOnes() {
        Fixture relay = relay("PPP", 0);
        relay.receive(3, update(0, 1, "SSS", 1001L, 1009L, 1003L));
        relay.receive(2, update(0, 1, "SSS", 1001L, 1009L));
        relay.receive(1, update(0, 1, "SSS", 1001L, 1002L, 1003L));

        assertThat(relay.tick(1).lastRelayedTo(1).hashes().items())
                .containsExactly(
                        List.of(new HashReport(1, 1001)), List.of(new HashReport(1, 1002), new HashReport(2, 1009)));
    }

    @Test
    void aPlayerWhoLeftIsNotWaitedForAndIsAnsweredOnceForEachAsking() {
        Fixture relay = relay("PP", 0);
        relay.receive(1, update(0, 1, "RRRR"));
        relay.receive(2, update(0, 1, "UX"));

        assertThat(relay.tick(5).lastRelayedTo(1).frames()).isEqualTo(frames(1, "RU", "RX", "RS", "RS"));
        assertThat(relay.sentTo(2)).hasSize(1);

        relay.receive(2, update(0, 1, "UX"));
        assertThat(relay.tick(5).sentTo(2)).hasSize(2);
        assertThat(relay.lastRelayedTo(2).inputAck()).isGreaterThanOrEqualTo(2);
    }

    @Test
    void noFrameFollowsTheOneInWhichTheHostLeaves() {
        Fixture relay = Fixture.relay(Fixture.setup(Topology.HOST, "PP", 0));
        relay.receive(1, update(0, 1, "RX"));
        relay.receive(2, update(0, 1, "UUUU"));

        assertThat(relay.tick(2).lastRelayedTo(2).frames()).isEqualTo(frames(1, "RU", "XU"));
    }

    /** The game has outrun the window by the time the spectator says hello. */
    @Test
    void aLateSpectatorGetsTheGameFromItsStartAHundredFramesAPacket() {
        Fixture relay = relay("PS", 0);
        for (int held = 0; held <= MatchPlan.WINDOW; held += 1000) {
            relay.receive(1, update(held, held + 1, "R".repeat(1000)));
            relay.tick(1);
        }
        assertThat(relay.sentTo(2)).isEmpty();

        for (int held : List.of(0, 100)) {
            relay.receive(2, update(held, 1, ""));
            Run<List<Input>> frames = relay.tick(1).lastRelayedTo(2).frames();
            assertThat(List.of(frames.first(), frames.last())).containsExactly(held + 1, held + 100);
        }
    }

    @Test
    void theWrongKindOfMessageAndFarOffFramesChangeNothing() {
        Fixture relay = relay("PP", 0);

        relay.receive(1, Fixture.relayUpdate(9, 1, "RR"));
        relay.receive(2, update(Integer.MAX_VALUE, Integer.MAX_VALUE - 2, "XX"));

        assertThat(relay.tick(2).sent).isEqualTo(relay("PP", 0).tick(2).sent);
    }

    private static Fixture relay(String cast, int inputDelay) {
        return Fixture.relay(Fixture.setup(Topology.RELAY, cast, inputDelay));
    }
}
