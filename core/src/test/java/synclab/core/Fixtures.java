package synclab.core;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.core.internal.inputs.InputText;
import synclab.core.internal.recovery.RecoveryMessage;
import synclab.core.wire.Command;
import synclab.core.wire.Entity;
import synclab.core.wire.HashReport;
import synclab.core.wire.Message;
import synclab.core.wire.ViewTime;

/** The one place where this module's tests construct rules and worlds. */
public final class Fixtures {
    private Fixtures() {}

    /** A 10 by 10 grid without collisions. */
    static Rules rules(int speed) {
        return crowdRules(speed, 0);
    }

    static Rules crowdRules(int speed, int movingUnits) {
        return new Rules(10, speed, false, movingUnits);
    }

    static Rules solidRules(int speed) {
        return new Rules(10, speed, true, 0);
    }

    static Position at(int x, int y) {
        return new Position(x, y);
    }

    static World world(Position... players) {
        return worldWithCoins(List.of(), players);
    }

    static World worldWithCoins(List<Position> coins, Position... players) {
        return new World(Stream.of(players).map(Player.ABSENT::at).toList(), coins, List.of(), 0, 7);
    }

    /** A world in which no list is empty and no two numbers are alike. */
    static World busyWorld() {
        return new World(
                List.of(new Player(at(127, 128), 3, 5, true), new Player(at(255_000, 16_384), 300, 11, false)),
                List.of(at(2000, 3000), at(4000, 9000)),
                List.of(at(10, 20), at(30, 40)),
                17,
                0x8877_6655_4433_2211L);
    }

    public static List<Input> inputs(String letters) {
        return letters.chars()
                .mapToObj(letter -> Input.ofLetter((char) letter).orElseThrow())
                .toList();
    }

    /** Player 1's, who holds no snapshot. */
    public static Message clientInputs(int firstNumber, String letters) {
        return new Message.ClientInputs(
                1,
                0,
                new Run<>(firstNumber, inputs(letters).stream().map(Command::of).toList()));
    }

    /** Every kind of message, both empty and full. */
    public static List<Message> messages() {
        Optional<Position> claim = Optional.of(at(255_000, 128));
        Optional<ViewTime> aim = Optional.of(new ViewTime(127, 130, 1500));
        List<Command> commands = List.of(
                new Command(Input.UP, claim, Optional.empty()),
                new Command(Input.FIRE, Optional.empty(), aim),
                new Command(Input.FIRE, claim, aim),
                Command.of(Input.LEAVE));
        List<Entity> entities = List.of(
                new Entity(1, 127, 128, 3, 0),
                new Entity(2, 255_000, 16_384, 0, 11),
                new Entity(64, 0, 0, 300, 200),
                new Entity(2000, 4000, 9000, 0, 0));
        List<Integer> chords = InputText.read("J(UL)(RF@359)S").orElseThrow();
        List<Entity> things = List.of(
                new Entity(1, -64, 64, 0, 0, 1, List.of(0, -1, Integer.MIN_VALUE, Integer.MAX_VALUE)),
                new Entity(1_000_000_001, 0, 0, 0, 0, 200, List.of()));
        List<List<HashReport>> reports =
                List.of(List.of(new HashReport(1, -1), new HashReport(64, Long.MIN_VALUE)), List.of());
        return List.of(
                new Message.PeerUpdate(0, none(), 0, none()),
                new Message.PeerUpdate(
                        127,
                        new Run<>(128, inputs("SUDLRFX")),
                        16_383,
                        new Run<>(16_384, List.of(-1L, Long.MIN_VALUE, 0x80L))),
                new Message.RelayUpdate(0, none(), 0, none()),
                new Message.RelayUpdate(
                        300, new Run<>(200, List.of(inputs("UFX"), inputs("DLS"))), 7, new Run<>(9, reports)),
                clientInputs(1, ""),
                clientInputs(Integer.MAX_VALUE - 256, "RL".repeat(128)),
                new Message.ClientInputs(64, Integer.MAX_VALUE, new Run<>(5, commands)),
                new Message.PeerUpdate(1, 2, new Run<>(3, chords), none()),
                new Message.RelayUpdate(1, 2, new Run<>(3, List.of(chords)), none()),
                new Message.ClientInputs(
                        1,
                        0,
                        new Run<>(
                                5,
                                chords.stream()
                                        .map(chord -> new Command(chord, Optional.empty(), aim))
                                        .toList())),
                new Message.Snapshot(9, 3, 0, things, List.of(7), false, 10_100, chords),
                new RecoveryMessage.StateRequest(1, 2, 300, 4, true),
                new RecoveryMessage.JoinRequest(3, 1),
                new Message.Snapshot(0, 0, 0, List.of(), List.of(), false),
                new Message.Snapshot(10_000_000, 300, 9_999_990, entities, List.of(3, 100, 6999), true));
    }

    private static <T> Run<T> none() {
        return new Run<>(1, List.of());
    }
}
