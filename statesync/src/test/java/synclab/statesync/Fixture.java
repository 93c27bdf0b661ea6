package synclab.statesync;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.core.Cheat;
import synclab.core.Correction;
import synclab.core.Drawing;
import synclab.core.Host;
import synclab.core.Input;
import synclab.core.Node;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.Probe;
import synclab.core.Refusal;
import synclab.core.Rules;
import synclab.core.Run;
import synclab.core.Schedule;
import synclab.core.Seat;
import synclab.core.Shot;
import synclab.core.World;
import synclab.core.internal.grid.GridGame;
import synclab.core.wire.Codec;
import synclab.core.wire.Command;
import synclab.core.wire.Entity;
import synclab.core.wire.Message;
import synclab.core.wire.Message.ClientInputs;
import synclab.core.wire.Message.Snapshot;
import synclab.statesync.StateSyncSetup.ClientOptions;
import synclab.statesync.StateSyncSetup.SnapshotOptions;

/**
 * The one place where this module's tests construct its parts. An instance is one node, on a host that
 * records what it does. Player 1 starts at x = 0, and a move covers 10.
 */
final class Fixture implements Host, Probe {
    static final int THRESHOLD = 3;
    static final int TICK_MILLIS = 50;
    static final Rules RULES = new Rules(10, 10, false, 0);
    static final GridGame GAME = new GridGame(RULES);
    static final World START = world(Position.ofCell(0, 0), Position.ofCell(5, 5));

    final List<Correction> corrections = new ArrayList<>();
    /** The player of each input that the server applied. */
    final List<Integer> applied = new ArrayList<>();

    final List<Refusal> refusals = new ArrayList<>();
    final List<Shot> shots = new ArrayList<>();
    final List<Drawing> drawings = new ArrayList<>();
    /** The ticks in which the server had no input of player 1's to apply. */
    final List<Integer> starvedTicks = new ArrayList<>();

    World shown = START;

    private final List<Message> sent = new ArrayList<>();
    private final Node node;
    private int ticks;

    private Fixture(Node node) {
        this.node = node;
    }

    /** A game of two with every option off, for a test to change what it is about. */
    static final class Options {
        World start = START;
        List<Integer> latecomers = List.of();
        boolean listen;
        Authority authority = Authority.SERVER;
        int snapshotEvery = 1;
        boolean delta;
        int quantum = 1;
        int interestRadius;
        int holdTicks;
        int rewindTicks;
        Reconciliation reconciliation = Reconciliation.REPLAY;
        int smoothingPercent;
        int interpolationMillis;
        int extrapolationMillis;
        Cheat cheat = Cheat.NONE;
        /** The client's inputs. The last letter repeats. */
        String script = "R";

        Fixture server() {
            StateSyncSetup setup = setup();
            List<Long> admitted = Collections.nCopies(setup.start().playerCount(), 0L);
            return new Fixture(
                    setup.server(Schedule.always(RULES), holdTicks, rewindTicks, admitted, StateSyncParts.STANDARD));
        }

        /** Player 1. */
        Fixture client() {
            List<Command> commands = commands(1, script).items();
            Seat seat = new Seat(
                    1,
                    (number, nowMicros, drawn) ->
                            commands.get(Math.min(number, commands.size()) - 1).input(),
                    Schedule.always(RULES),
                    cheat);
            ClientOptions options = new ClientOptions(
                    Optional.of(reconciliation),
                    THRESHOLD,
                    smoothingPercent,
                    1000L * interpolationMillis,
                    1000L * extrapolationMillis);
            return new Fixture(setup().client(seat, options, StateSyncParts.STANDARD));
        }

        StateSyncFilter screening() {
            return new StateSyncFilter(setup(), GAME);
        }

        private StateSyncSetup setup() {
            SnapshotOptions snapshots = new SnapshotOptions(snapshotEvery, delta, quantum, interestRadius);
            return new StateSyncSetup(
                    start, latecomers, 1000, 1000L * TICK_MILLIS, listen, authority, snapshots, Codec.BINARY);
        }
    }

    static Fixture server(int snapshotEvery) {
        Options options = new Options();
        options.snapshotEvery = snapshotEvery;
        return options.server();
    }

    /** Player 1, who always presses right. */
    static Fixture client(Reconciliation reconciliation) {
        Options options = new Options();
        options.reconciliation = reconciliation;
        return options.client();
    }

    static Baselines baselines() {
        return new Baselines();
    }

    static Quantiser quantiser(int quantum) {
        return new Quantiser(quantum);
    }

    static Interest grid(int worldCells, int radiusCells) {
        return new SpatialGrid(worldCells, radiusCells);
    }

    static ServerClock serverClock() {
        return new ServerClock();
    }

    static Smoother smoother(int percentPerTick) {
        return new Smoother(percentPerTick);
    }

    static Rewinder lagCompensation(int capTicks) {
        return new LagCompensation(GAME, capTicks, new Sightings(2, 0));
    }

    static World world(Position... players) {
        return new World(Stream.of(players).map(Player.ABSENT::at).toList(), List.of(), List.of(), 0, 7);
    }

    static Entity entity(int id, int x, int y) {
        return new Entity(id, x, y, 0, 0);
    }

    static Snapshot fullSnapshot(int tick, int ack, Entity... entities) {
        return new Snapshot(tick, ack, 0, List.of(entities), List.of(), false);
    }

    static Run<Command> commands(int firstNumber, String letters) {
        return new Run<>(
                firstNumber,
                letters.chars()
                        .mapToObj(letter ->
                                Command.of(Input.ofLetter((char) letter).orElseThrow()))
                        .toList());
    }

    void receiveInputs(int player, int firstNumber, String letters) {
        receive(player, new ClientInputs(player, 0, commands(firstNumber, letters)));
    }

    /** Player 1's first input. */
    void receiveCommand(Command command) {
        receive(1, new ClientInputs(1, 0, new Run<>(1, List.of(command))));
    }

    /** From player 1. */
    void receiveSnapshotAck(int tick) {
        receive(1, new ClientInputs(1, tick, commands(1, "")));
    }

    void receiveSnapshot(int tick, int ack, int x) {
        receive(Node.SERVER, fullSnapshot(tick, ack, entity(1, x, 0), entity(2, 5000, 5000)));
    }

    void receive(int from, Message message) {
        receive(from, Codec.BINARY.encode(message));
    }

    void receive(int from, byte[] bytes) {
        node.onMessage(this, from, bytes);
    }

    void tick(int times) {
        for (int tick = 0; tick < times; tick++) {
            ticks++;
            node.onTick(this);
        }
    }

    /** Where this node has player 1. */
    int x() {
        return shown.position(1).x();
    }

    /** Those sent to player 1. */
    List<Snapshot> snapshots() {
        return sent.stream().map(Snapshot.class::cast).toList();
    }

    Snapshot lastSnapshot() {
        return (Snapshot) sent.get(sent.size() - 1);
    }

    ClientInputs lastInputs() {
        return (ClientInputs) sent.get(sent.size() - 1);
    }

    int packetsSent() {
        return sent.size();
    }

    @Override
    public long nowMicros() {
        return 1000L * TICK_MILLIS * ticks;
    }

    @Override
    public void send(int to, byte[] message) {
        if (to == Node.SERVER || to == 1) {
            sent.add(Codec.BINARY.decode(message).orElseThrow());
        }
    }

    @Override
    public Probe probe() {
        return this;
    }

    @Override
    public void stepped(int frame, World world) {
        shown = world;
    }

    @Override
    public void inputApplied(int player, int number, int sender, int distance) {
        applied.add(player);
    }

    @Override
    public void inputRefused(int sender, int number, Refusal reason) {
        refusals.add(reason);
    }

    @Override
    public void inputsHeld(int player, int count, boolean starved) {
        if (player == 1 && starved) {
            starvedTicks.add(ticks);
        }
    }

    @Override
    public void shot(Shot shot) {
        shots.add(shot);
    }

    @Override
    public void corrected(Correction correction) {
        corrections.add(correction);
    }

    @Override
    public void drew(Drawing drawing) {
        drawings.add(drawing);
    }
}
