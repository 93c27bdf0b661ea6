package synclab.statesync;

import static org.assertj.core.api.Assertions.assertThat;
import static synclab.statesync.Fixture.commands;
import static synclab.statesync.Fixture.entity;
import static synclab.statesync.Fixture.fullSnapshot;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.core.Input;
import synclab.core.Node;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.Run;
import synclab.core.World;
import synclab.core.wire.Command;
import synclab.core.wire.Entity;
import synclab.core.wire.Message.ClientInputs;
import synclab.core.wire.Message.Snapshot;
import synclab.core.wire.ViewTime;

/**
 * Messages that decode, but that no honest node would send. Seats 1 and 2 play 1,000 inputs and seat 3 watches.
 * There is one coin, with id 100, and one unit, with id 2000.
 */
class StateSyncFilterTest {
    private static final int HUGE = Integer.MAX_VALUE;
    private static final Position MIDDLE = Position.ofCell(5, 5);
    private static final List<Integer> IDS = List.of(1, 2, 3, 100, 2000);

    private final Fixture.Options options = new Fixture.Options();

    StateSyncFilterTest() {
        List<Player> players = List.of(Fixture.START.player(1), Fixture.START.player(2), Player.ABSENT);
        options.start = new World(players, List.of(MIDDLE), List.of(MIDDLE), 0, 7);
    }

    @Test
    void aPaceThatNoServerWouldAskForIsDropped() {
        StateSyncFilter paces = new Fixture.Options().screening();
        assertThat(IntStream.of(0, 1, 8499, 8500, 11_500, 11_501, Integer.MAX_VALUE)
                        .filter(pace ->
                                paces.admits(Node.SERVER, new Snapshot(1, 0, 0, List.of(), List.of(), false, pace), 1)))
                .containsExactly(0, 8500, 11_500);
    }

    @Test
    void theLimitsThemselvesAreAdmitted() {
        Snapshot snapshot =
                new Snapshot(5, 1000, 4, List.of(entity(1, 0, 9000), entity(2000, 9000, 0)), List.of(2, 100), false);
        assertThat(options.screening().admits(Node.SERVER, snapshot, 1)).isTrue();
        assertThat(options.screening().admits(2, new ClientInputs(2, 5, commands(999, "RR")), 5))
                .isTrue();
        assertThat(options.screening().admits(3, new ClientInputs(3, 0, commands(1, "")), 5))
                .isTrue();
    }

    /** Even a server that believes its clients drops these. */
    @ParameterizedTest
    @CsvSource({
        "-1, 1, 0, 1",
        "0, 1, 0, 1",
        "4, 1, 0, 1",
        "3, 1, 0, 1",
        "3, 3, 0, 1",
        "1, 0, 0, 1",
        "1, 3, 0, 1",
        "1, " + HUGE + ", 0, 1",
        "1, 1, 1, 1",
        "1, 1, 0, 0",
        "1, 1, 0, 1000",
        "1, 2, 0, " + (HUGE - 1)
    })
    void impossibleInputsChangeNothing(int sender, int player, int snapshotAck, int firstNumber) {
        for (Authority authority : Authority.values()) {
            options.authority = authority;
            Fixture server = options.server();
            server.receive(sender, new ClientInputs(player, snapshotAck, commands(firstNumber, "RR")));
            server.tick(2);
            assertThat(server.applied).isEmpty();
            assertThat(server.refusals).isEmpty();
        }
    }

    @Test
    void impossibleSnapshotsAreRefused() {
        assertThat(List.of(
                        fullSnapshot(0, 0),
                        fullSnapshot(1, -1),
                        fullSnapshot(1, 1001),
                        new Snapshot(5, 0, 5, List.of(), List.of(), false),
                        new Snapshot(5, 0, -1, List.of(), List.of(), false),
                        new Snapshot(5, 0, 4, List.of(), List.of(2, 1), false),
                        fullSnapshot(1, 0, entity(2, 0, 0), entity(1, 0, 0)),
                        fullSnapshot(1, 0, entity(2, 0, 0), entity(2, 0, 0)),
                        fullSnapshot(1, 0, entity(1, 9001, 0)),
                        fullSnapshot(1, 0, entity(2, 0, -1))))
                .noneMatch(snapshot -> options.screening().admits(Node.SERVER, snapshot, 1));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 4, 99, 101, 1999, 2001, HUGE})
    void soIsAnEntityThatTheGameDoesNotHave(int id) {
        assertThat(options.screening().admits(Node.SERVER, fullSnapshot(1, 0, entity(id, 0, 0)), 1))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1, 9000, true", "2, 90, true", "2, 91, false"})
    void othersAreHeldToTheWallsInTheirOwnSteps(int id, int x, boolean admitted) {
        options.quantum = 100;
        assertThat(options.screening().admits(Node.SERVER, fullSnapshot(1, 0, entity(id, x, 0)), 1))
                .isEqualTo(admitted);
    }

    @Test
    void aPlayerCannotPoseAsTheServer() {
        Fixture client = options.client();
        client.tick(2);
        client.receive(2, fullSnapshot(1, 1, entity(1, 5000, 0)));
        client.tick(1);
        assertThat(client.x()).isEqualTo(30);
    }

    @Test
    void aDeltaAgainstAnUnknownBaselineDoesNotCostTheKnownOnes() {
        options.delta = true;
        Fixture client = options.client();
        client.receiveSnapshot(1, 0, 0);
        client.receive(Node.SERVER, new Snapshot(9, 0, 8, List.of(), List.of(), false));
        client.receive(Node.SERVER, new Snapshot(2, 0, 1, List.of(), List.of(), false));
        client.tick(1);
        assertThat(client.lastInputs().snapshotAck()).isEqualTo(2);
    }

    /** If it could, the client would hold guesses for more inputs than it has pending. */
    @Test
    void aGameThatIsOverCannotBeTakenUpAgain() {
        Fixture client = options.client();
        client.tick(Client.MAX_PENDING_INPUTS);
        client.receive(Node.SERVER, new Snapshot(1, 0, 0, List.of(), List.of(), true));
        client.receiveSnapshot(2, 0, 0);
        client.tick(5);
        assertThat(client.packetsSent()).isEqualTo(Client.MAX_PENDING_INPUTS);
    }

    /** Most numbers are near the game's present, so that many of the messages pass the screening. */
    @Test
    void noStreamOfMessagesCrashesAServerOrAClient() {
        SplittableRandom random = new SplittableRandom(1);
        int shots = 0;
        int corrections = 0;
        for (int game = 0; game < 400; game++) {
            chooseOptions(random);
            Fixture server = options.server();
            Fixture client = options.client();
            for (int tick = 1; tick <= 30; tick++) {
                int bound = tick + 1;
                IntSupplier number = () -> random.nextInt(30) == 0 ? HUGE - random.nextInt(3) : random.nextInt(bound);
                int sender = random.nextInt(-1, 5);
                server.receive(sender, anyInputs(random, Math.max(0, sender), number));
                server.tick(random.nextInt(3));
                client.receive(Node.SERVER, anySnapshot(random, number));
                client.tick(random.nextInt(3));
                assertThat(Fixture.GAME.entities(server.shown)).hasSizeLessThanOrEqualTo(IDS.size());
                assertThat(Fixture.GAME.entities(client.shown)).hasSizeLessThanOrEqualTo(IDS.size());
            }
            shots += server.shots.size();
            corrections += client.corrections.size();
        }
        assertThat(List.of(shots, corrections)).allMatch(count -> count > 100);
    }

    private void chooseOptions(SplittableRandom random) {
        options.authority = random.nextBoolean() ? Authority.SERVER : Authority.CLIENT;
        options.delta = random.nextBoolean();
        options.quantum = random.nextInt(1, 100);
        options.interestRadius = random.nextInt(3);
        options.holdTicks = random.nextInt(3);
        options.rewindTicks = random.nextInt(6);
        options.smoothingPercent = random.nextInt(3);
        options.interpolationMillis = 70 * random.nextInt(3);
        options.extrapolationMillis = 70 * random.nextInt(3);
    }

    private static ClientInputs anyInputs(SplittableRandom random, int sender, IntSupplier number) {
        Supplier<Command> command = () -> new Command(
                Input.ofLetter("SUDLRFX".charAt(random.nextInt(7))).orElseThrow(),
                Optional.of(new Position(number.getAsInt(), number.getAsInt())).filter(unused -> random.nextBoolean()),
                Optional.of(new ViewTime(number.getAsInt(), number.getAsInt(), number.getAsInt())));
        return new ClientInputs(
                random.nextInt(4) == 0 ? number.getAsInt() : sender,
                number.getAsInt(),
                new Run<>(
                        number.getAsInt(),
                        Stream.generate(command).limit(random.nextInt(12)).toList()));
    }

    private static Snapshot anySnapshot(SplittableRandom random, IntSupplier number) {
        List<Entity> changed = Stream.concat(IDS.stream(), Stream.of(random.nextInt(2001, 9000)))
                .filter(id -> random.nextInt(IDS.contains(id) ? 2 : 8) == 0)
                .map(id -> entity(id, number.getAsInt(), number.getAsInt()))
                .toList();
        return new Snapshot(
                number.getAsInt(),
                number.getAsInt(),
                random.nextBoolean() ? 0 : number.getAsInt(),
                changed,
                IDS.stream().filter(unused -> random.nextInt(4) == 0).toList(),
                random.nextInt(40) == 0);
    }
}
