package synclab.lockstep;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.core.Cheat;
import synclab.core.Controller;
import synclab.core.Host;
import synclab.core.Input;
import synclab.core.Node;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.Probe;
import synclab.core.Rules;
import synclab.core.Run;
import synclab.core.Schedule;
import synclab.core.Seat;
import synclab.core.Shot;
import synclab.core.World;
import synclab.core.internal.inputs.InputText;
import synclab.core.wire.Codec;
import synclab.core.wire.Message;
import synclab.core.wire.Message.PeerUpdate;
import synclab.core.wire.Message.RelayUpdate;
import synclab.lockstep.faults.Fault;
import synclab.lockstep.internal.MatchPlan;
import synclab.lockstep.internal.delay.AdaptiveDelay;
import synclab.lockstep.internal.delay.InputDelay;
import synclab.lockstep.internal.exchange.HashRows;
import synclab.lockstep.internal.exchange.Outbox;
import synclab.lockstep.internal.roster.Attendance;
import synclab.lockstep.internal.roster.ButtonStore;
import synclab.lockstep.internal.roster.PlayerRoster;

/**
 * The one place where this module's tests construct its parts. An instance is one node, on a host that
 * records what it does. The test plays everyone else.
 *
 * <p>A cast has a letter a seat: P for a player, S for a spectator. Player n starts in cell (n, n), and a
 * move covers 100. A script's last letter repeats.
 */
final class Fixture implements Host, Probe {
    static final long TICK_MICROS = 50_000;
    static final int INPUT_COUNT = 10_000;
    static final Rules RULES = new Rules(10, 100, false, 0);
    static final Rules SOLID_RULES = new Rules(10, 100, true, 0);

    record Sent(int to, Message message) {}

    record Rollback(int firstFrame, int depth) {}

    final List<Sent> sent = new ArrayList<>();
    final List<Integer> framesRun = new ArrayList<>();
    final List<Integer> inputsGiven = new ArrayList<>();
    final List<World> confirmed = new ArrayList<>();
    final List<Rollback> rollbacks = new ArrayList<>();
    final List<Integer> failedSelfTests = new ArrayList<>();
    final List<Integer> slowedTicks = new ArrayList<>();
    final List<Shot> shots = new ArrayList<>();
    List<Integer> waitingFor = List.of();
    World shown;

    private final Node node;
    private int nextTick = 1;

    private Fixture(Node node) {
        this.node = node;
    }

    /** Player 1 of two in a mesh, who always presses right. */
    static Fixture peer(int inputDelay) {
        return peer(setup(Topology.MESH, "PP", inputDelay), 1, "R");
    }

    static Fixture peer(LockstepSetup setup, int player, String script) {
        return new Fixture(setup.peer(
                seat(player, script, RULES, Cheat.NONE), Game.of(Schedule.always(RULES)), LockstepParts.STANDARD));
    }

    /** It always presses right, and is slowed when it runs ahead. */
    static Fixture rollbackPeer(LockstepSetup setup, int player, int maxPrediction) {
        Seat seat = seat(player, "R", RULES, Cheat.NONE);
        return new Fixture(
                setup.rollbackPeer(seat, Game.of(seat.rules()), maxPrediction, true, false, LockstepParts.STANDARD));
    }

    /** Player 1 in a mesh with no input delay, who always presses right. */
    static Fixture selfTestingPeer(World start, Fault fault) {
        LockstepSetup setup = setup(Topology.MESH, start, 0, false);
        Seat seat = seat(1, "R", RULES, Cheat.NONE);
        return new Fixture(
                setup.rollbackPeer(seat, fault.gameFor(seat, setup, 1), 8, false, true, LockstepParts.STANDARD));
    }

    static Fixture relay(LockstepSetup setup) {
        return new Fixture(setup.relay());
    }

    static LockstepSetup setup(Topology topology, String cast, int inputDelay) {
        return setup(topology, world(cast), inputDelay, false);
    }

    static LockstepSetup setup(Topology topology, World start, int inputDelay, boolean adaptive) {
        return new LockstepSetup(start, INPUT_COUNT, TICK_MICROS, inputDelay, adaptive, topology, Codec.BINARY);
    }

    static World world(String cast, Position... coins) {
        List<Player> players = IntStream.rangeClosed(1, cast.length())
                .mapToObj(n -> cast.charAt(n - 1) == 'P' ? Player.ABSENT.at(Position.ofCell(n, n)) : Player.ABSENT)
                .toList();
        return new World(players, List.of(coins), List.of(), 0, 7);
    }

    /** The game on a player's machine, with collisions and an input delay of 2. */
    static Game game(Fault fault, Cheat cheat, int player, long seed) {
        return fault.gameFor(seat(player, "S", SOLID_RULES, cheat), setup(Topology.MESH, "PP", 2), seed);
    }

    static ButtonGate gate(int players) {
        return new WaitForAllGate(players, 0);
    }

    static DesyncDetector detector() {
        return new DesyncDetector(1, 0);
    }

    static HashRows hashRows(int players, IntPredicate awaited) {
        return new HashRows(players, 0, (player, batch) -> awaited.test(player), false);
    }

    static MatchPlan plan(LockstepSetup setup) {
        return MatchPlan.of(setup, LockstepParts.STANDARD);
    }

    static PlayerRoster roster(LockstepSetup setup, ButtonStore store) {
        return new PlayerRoster(
                plan(setup), store, Attendance.opening(setup.start().playerCount()), true);
    }

    static Outbox<String> outbox(int receivers, int capacity) {
        return new Outbox<>(receivers, capacity);
    }

    static InputDelay adaptiveDelay(Topology topology, int openingDelay) {
        return new AdaptiveDelay(setup(topology, world("PPP"), openingDelay, true));
    }

    static Run<Integer> packed(int firstFrame, String letters) {
        return new Run<>(firstFrame, InputText.read(letters).orElseThrow());
    }

    static List<Input> inputs(String letters) {
        return letters.chars()
                .mapToObj(letter -> Input.ofLetter((char) letter).orElseThrow())
                .toList();
    }

    static Run<Input> run(int firstFrame, String letters) {
        return new Run<>(firstFrame, inputs(letters));
    }

    /** Each row has a letter for each player. */
    static Run<List<Input>> frames(int firstFrame, String... rows) {
        return new Run<>(firstFrame, Stream.of(rows).map(Fixture::inputs).toList());
    }

    /** The hashes start at frame 1. */
    static PeerUpdate update(int inputAck, int firstFrame, String letters, Long... hashes) {
        return new PeerUpdate(inputAck, run(firstFrame, letters), 0, new Run<>(1, List.of(hashes)));
    }

    static RelayUpdate relayUpdate(int inputAck, int firstFrame, String... rows) {
        return new RelayUpdate(inputAck, frames(firstFrame, rows), 0, new Run<>(1, List.of()));
    }

    private static Seat seat(int player, String script, Rules rules, Cheat cheat) {
        List<Input> inputs = inputs(script);
        Controller controller = (number, nowMicros, drawn) -> inputs.get(Math.min(number, inputs.size()) - 1);
        return new Seat(player, controller, Schedule.always(rules), cheat);
    }

    /** From player 2. */
    void receive(int inputAck, int firstFrame, String letters) {
        receive(2, update(inputAck, firstFrame, letters));
    }

    void receive(int from, Message message) {
        receive(from, Codec.BINARY.encode(message));
    }

    void receive(int from, byte[] bytes) {
        node.onMessage(this, from, bytes);
    }

    Fixture tick(int times) {
        for (int tick = 0; tick < times; tick++) {
            node.onTick(this);
            nextTick++;
        }
        return this;
    }

    List<Message> sentTo(int address) {
        return sent.stream()
                .filter(packet -> packet.to() == address)
                .map(Sent::message)
                .toList();
    }

    PeerUpdate lastUpdate() {
        return (PeerUpdate) sent.get(sent.size() - 1).message();
    }

    RelayUpdate lastRelayedTo(int player) {
        List<Message> messages = sentTo(player);
        return (RelayUpdate) messages.get(messages.size() - 1);
    }

    @Override
    public long nowMicros() {
        return nextTick * TICK_MICROS;
    }

    @Override
    public void send(int to, byte[] message) {
        sent.add(new Sent(to, Codec.BINARY.decode(message).orElseThrow()));
    }

    @Override
    public Probe probe() {
        return this;
    }

    @Override
    public void stepped(int frame, World world) {
        framesRun.add(frame);
        shown = world;
    }

    @Override
    public void inputGiven(int number, Input input) {
        inputsGiven.add(number);
    }

    @Override
    public void waited(int frame, List<Integer> addresses) {
        waitingFor = addresses;
    }

    @Override
    public void confirmed(int frame, List<Input> inputs, World world, long hash) {
        confirmed.add(world);
    }

    @Override
    public void rolledBack(int firstFrame, int depth, World before, World after) {
        rollbacks.add(new Rollback(firstFrame, depth));
    }

    @Override
    public void selfTestFailed(int frame, World first, World second) {
        failedSelfTests.add(frame);
    }

    @Override
    public void slowed(int lead) {
        slowedTicks.add(nextTick);
    }

    @Override
    public void shot(Shot shot) {
        shots.add(shot);
    }
}
