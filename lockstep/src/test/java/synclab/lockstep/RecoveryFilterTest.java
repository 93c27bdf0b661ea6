package synclab.lockstep;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.core.Run;
import synclab.core.game.Buttons;
import synclab.core.internal.inputs.Admissions;
import synclab.core.internal.recovery.Latecomers;
import synclab.core.internal.recovery.RecoveryMessage;
import synclab.core.internal.recovery.RecoveryMessage.JoinRequest;
import synclab.core.internal.recovery.RecoveryMessage.StatePiece;
import synclab.core.internal.recovery.RecoveryMessage.StateRequest;
import synclab.core.wire.Message.PeerUpdate;
import synclab.lockstep.internal.MatchPlan;
import synclab.lockstep.internal.exchange.LockstepFilter;
import synclab.lockstep.internal.roster.Attendance;
import synclab.lockstep.internal.roster.PlayerRoster;

/** Messages of recovery that no honest node would send. Seats 1 and 2 play, 3 is a late player, and 4 a spectator. */
class RecoveryFilterTest {
    private static final List<Integer> NOBODY = List.of(0, 0, 0, 0);

    private final LockstepSetup setup = Fixture.setup(Topology.MESH, "PPSS", 2);
    private final LockstepFilter filter = new LockstepFilter(
            new MatchPlan(setup, 1, false, false, new Latecomers(List.of(3), Fixture.world("PPPS"))));

    @Test
    void whatALatePlayerNeedsIsAdmittedOnlyIfTheGameHasOne() {
        List<RecoveryMessage> honest = List.of(
                new StateRequest(3, 1, 0, 0, false), piece(0, 1, NOBODY, List.of(0, 50, 0, 0)), new JoinRequest(3, 1));
        LockstepFilter usual = new LockstepFilter(Fixture.plan(setup));

        assertThat(honest).allMatch(filter::admits).noneMatch(usual::admits);
    }

    @Test
    void strangersSpectatorsAndResyncsThatAreOffAreRefused() {
        assertThat(List.<RecoveryMessage>of(
                        new StateRequest(3, 5, 0, 0, false),
                        new StateRequest(3, 3, 0, 0, false),
                        new StateRequest(2, 1, 0, 0, false),
                        new StateRequest(2, 1, 7, 0, false),
                        new JoinRequest(0, 1),
                        new JoinRequest(4, 1)))
                .noneMatch(filter::admits);
    }

    @Test
    void aPieceThatNoStateCouldHaveIsRefused() {
        assertThat(List.of(
                        piece(1, 1, NOBODY, NOBODY),
                        piece(0, Integer.MAX_VALUE, NOBODY, NOBODY),
                        piece(0, 1, List.of(0), NOBODY),
                        piece(0, 1, List.of(9, 0, 0, 0), NOBODY),
                        piece(0, 1, NOBODY, List.of(51, 0, 0, 0)),
                        piece(0, 1, NOBODY, List.of(0, 0, 0, 9))))
                .noneMatch(filter::admits);
    }

    @ParameterizedTest
    @CsvSource({"3, true", "2, false", "4, false", "200, false"})
    void anInputMayNameOnlyALatePlayer(int named, boolean admitted) {
        Run<Integer> inputs = new Run<>(3, List.of(Admissions.naming(named, Buttons.RIGHT)));

        assertThat(filter.admits(2, new PeerUpdate(0, 0, inputs, new Run<>(1, List.of()))))
                .isEqualTo(admitted);
    }

    /** Player 2 names it in frame 5 and player 1 in frame 4, but player 2 is heard first. */
    @Test
    void aLatePlayerEntersInTheEarliestFrameThatNamesItWhicheverIsHeardFirst() {
        ButtonGate gate = Fixture.gate(4);
        PlayerRoster roster = new PlayerRoster(filter.plan(), gate, Attendance.opening(4), true);
        roster.offer(2, new Run<>(3, Admissions.read("UU+3U").orElseThrow()));
        assertThat(roster.heldThrough(3)).isEqualTo(2);

        roster.offer(1, new Run<>(3, Admissions.read("R+3RR").orElseThrow()));
        roster.fillThrough(5);

        assertThat(Stream.generate(() -> Admissions.toText(gate.takeFrame().orElseThrow()))
                        .limit(5))
                .containsExactly("SSSS", "SSSS", "RUSS", "RU+3SS", "RUSS");
    }

    private static StatePiece piece(int piece, int pieces, List<Integer> joinedIn, List<Integer> leftIn) {
        return new StatePiece(1, 3, 50, piece, pieces, List.of(), joinedIn, leftIn);
    }
}
