package synclab.lockstep;

import static org.assertj.core.api.Assertions.assertThat;
import static synclab.lockstep.Fixture.frames;
import static synclab.lockstep.Fixture.run;
import static synclab.lockstep.Fixture.update;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.core.Input;
import synclab.core.Run;
import synclab.core.wire.HashReport;
import synclab.core.wire.Message;
import synclab.core.wire.Message.PeerUpdate;
import synclab.core.wire.Message.RelayUpdate;
import synclab.lockstep.internal.MatchPlan;
import synclab.lockstep.internal.exchange.LockstepFilter;
import synclab.lockstep.internal.roster.PlayerRoster;

/** Messages that decode, but that no honest node would send. Seats 1 and 2 play, and seat 3 watches. */
class LockstepFilterTest {
    private static final int LAST = Fixture.INPUT_COUNT;
    private static final int HUGE = Integer.MAX_VALUE;

    private final LockstepFilter screening = new LockstepFilter(Fixture.plan(setup(Topology.MESH)));

    @Test
    void theLimitsThemselvesAreAdmitted() {
        assertThat(screening.admits(1, new PeerUpdate(LAST, run(LAST, "R"), LAST, none(LAST + 1))))
                .isTrue();
        assertThat(screening.admits(3, new PeerUpdate(0, none(1), 0, none(1)))).isTrue();
        assertThat(screening.admits(new RelayUpdate(LAST, frames(LAST, "RRS"), LAST, reports(1, 1, 2, 3))))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {Integer.MIN_VALUE, -1, LAST + 1, HUGE})
    void aFrameOutsideTheGameIsRefusedInEveryField(int frame) {
        assertThat(List.of(
                        new PeerUpdate(frame, none(1), 0, none(1)),
                        new PeerUpdate(0, run(frame, "RR"), 0, none(1)),
                        new PeerUpdate(0, none(1), frame, none(1)),
                        new PeerUpdate(0, none(1), 0, new Run<>(frame, List.of(7L)))))
                .noneMatch(update -> screening.admits(2, update));
        assertThat(List.of(
                        new RelayUpdate(frame, none(1), 0, none(1)),
                        new RelayUpdate(0, frames(frame, "RRS", "RRS"), 0, none(1)),
                        new RelayUpdate(0, none(1), frame, none(1)),
                        new RelayUpdate(0, none(1), 0, reports(frame, 1))))
                .noneMatch(screening::admits);
    }

    @Test
    void reportsFromNobodyOrFromTooManyAreRefused() {
        assertThat(Stream.of(reports(1, 0), reports(1, 4), reports(1, 1, 1, 1, 1)))
                .noneMatch(hashes -> screening.admits(new RelayUpdate(0, none(1), 0, hashes)));
    }

    /** The senders are strangers, the peer itself and a spectator. */
    @ParameterizedTest
    @ValueSource(ints = {Integer.MIN_VALUE, -1, 0, 1, 3, 4, HUGE})
    void inputsFromAnyoneButAnotherPlayerChangeNothingAtAPeer(int sender) {
        Fixture peer = Fixture.peer(setup(Topology.MESH), 1, "R");
        peer.receive(sender, update(0, 1, "X", 7L));
        assertThat(peer.tick(3).sent)
                .isEqualTo(Fixture.peer(setup(Topology.MESH), 1, "R").tick(3).sent);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 3, 4, HUGE})
    void orAtARelay(int sender) {
        Fixture relay = Fixture.relay(setup(Topology.RELAY));
        relay.receive(sender, update(0, 1, "X", 7L));
        assertThat(relay.tick(3).sent)
                .isEqualTo(Fixture.relay(setup(Topology.RELAY)).tick(3).sent);
    }

    @Test
    void aPlayerCannotPoseAsTheRelay() {
        Fixture peer = Fixture.peer(setup(Topology.RELAY), 1, "R").tick(1);
        peer.receive(2, Fixture.relayUpdate(1, 1, "RDS"));
        assertThat(peer.tick(1).framesRun).isEmpty();
    }

    @Test
    void aSecondLeaveDoesNotMoveTheFirst() {
        PlayerRoster roster = Fixture.roster(setup(Topology.MESH), Fixture.gate(3));
        roster.offer(1, Fixture.packed(1, "X"));
        roster.offer(2, Fixture.packed(1, "RXRRX"));
        assertThat(roster.lastFrame()).isEqualTo(2);
    }

    /** Player 2 gives inputs for ever, but acknowledges nothing and sends no hash, until it relents. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPeerStallsWhenItsBuffersAreFullAndResumesWhenTheyDrain(boolean rollback) {
        LockstepSetup setup = Fixture.setup(Topology.MESH, "PP", 0);
        Fixture peer = rollback ? Fixture.rollbackPeer(setup, 1, 8) : Fixture.peer(setup, 1, "R");
        for (int frame = 1; frame <= MatchPlan.WINDOW + 20; frame++) {
            peer.receive(0, frame, "S");
            peer.tick(1).sent.clear();
        }
        assertThat(peer.inputsGiven).hasSize(MatchPlan.WINDOW);

        peer.receive(2, new PeerUpdate(10, none(1), 10, new Run<>(1, Collections.nCopies(10, 7L))));
        assertThat(peer.tick(20).inputsGiven).hasSize(MatchPlan.WINDOW + 10);
    }

    @Test
    void aRelayStopsAssemblingFramesThatAreNeverAcknowledged() {
        Fixture relay = Fixture.relay(Fixture.setup(Topology.RELAY, "P", 0));
        for (int first = 1; first < LAST; first += 1000) {
            relay.receive(1, update(0, first, "R".repeat(1000)));
            relay.tick(1);
        }
        assertThat(relay.lastRelayedTo(1).frames().last()).isEqualTo(MatchPlan.WINDOW);
    }

    /** Most numbers are near the game's present, so that many of the messages pass the screening. */
    @ParameterizedTest
    @EnumSource(Topology.class)
    void noStreamOfMessagesCrashesANode(Topology topology) {
        SplittableRandom random = new SplittableRandom(1);
        int framesConfirmed = 0;
        for (int game = 0; game < 150; game++) {
            LockstepSetup setup =
                    Fixture.setup(topology, Fixture.world("PPS"), random.nextInt(3), random.nextBoolean());
            List<Fixture> nodes = List.of(
                    Fixture.peer(setup, 2, "RFU"),
                    Fixture.peer(setup, 2, "RRRX"),
                    Fixture.peer(setup, 3, "S"),
                    Fixture.rollbackPeer(setup, 2, 4),
                    Fixture.relay(setup));
            for (int tick = 1; tick <= 30; tick++) {
                for (Fixture node : nodes) {
                    node.receive(random.nextBoolean() ? 1 : random.nextInt(-2, 5), anyMessage(random, tick));
                    node.tick(random.nextInt(2));
                }
            }
            framesConfirmed +=
                    nodes.stream().mapToInt(node -> node.confirmed.size()).sum();
        }
        assertThat(framesConfirmed).as("frames confirmed").isGreaterThan(150);
    }

    private static Message anyMessage(SplittableRandom random, int tick) {
        IntSupplier frame = () -> random.nextInt(20) == 0 ? HUGE - random.nextInt(3) : random.nextInt(tick + 1);
        Supplier<Input> input = () -> Fixture.inputs("SUDLRF".repeat(5) + "X").get(random.nextInt(31));
        if (random.nextBoolean()) {
            return new PeerUpdate(
                    frame.getAsInt(), new Run<>(frame.getAsInt(), some(random, input)),
                    frame.getAsInt(), new Run<>(frame.getAsInt(), some(random, random::nextLong)));
        }
        return new RelayUpdate(
                frame.getAsInt(),
                new Run<>(
                        frame.getAsInt(),
                        some(random, () -> Stream.generate(input).limit(3).toList())),
                frame.getAsInt(),
                reports(frame.getAsInt(), random.nextInt(5)));
    }

    private static <T> List<T> some(SplittableRandom random, Supplier<T> item) {
        return Stream.generate(item).limit(random.nextInt(12)).toList();
    }

    private static Run<List<HashReport>> reports(int frame, int... players) {
        return new Run<>(
                frame,
                List.of(IntStream.of(players)
                        .mapToObj(player -> new HashReport(player, 7))
                        .toList()));
    }

    private static <T> Run<T> none(int first) {
        return new Run<>(first, List.of());
    }

    private static LockstepSetup setup(Topology topology) {
        return Fixture.setup(topology, "PPS", 0);
    }
}
