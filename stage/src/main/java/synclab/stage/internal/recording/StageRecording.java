package synclab.stage.internal.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import synclab.core.Node;
import synclab.core.World;
import synclab.core.internal.TickLength;
import synclab.lockstep.internal.JoinMode;
import synclab.lockstep.internal.RecoveryMode;
import synclab.runner.Parts;
import synclab.runner.Simulation;
import synclab.runner.TraceEvent;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.internal.recovery.RecoveryEvents;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.things.KeyCap;
import synclab.stage.internal.things.Playfield;
import synclab.stage.internal.tracks.EventSeries;
import synclab.stage.internal.tracks.NodeTrack;
import synclab.stage.internal.tracks.RecordingLimit;
import synclab.stage.internal.tracks.ThingBudget;

/**
 * One row's run, with the trace of the two machines that the row shows. It runs only as far as it is asked to, so that
 * a change of setting can be shown before the rest of the run is known.
 */
public final class StageRecording {
    /** Later than any frame. */
    private static final int NOT_ADMITTED = Integer.MAX_VALUE / 2;

    private final Scenario scenario;
    private final RowKind kind;
    private final MachineRecord left;
    private final MachineRecord right;
    private final List<EventSeries<TraceEvent.InputGiven>> inputs = new ArrayList<>();
    /** By latecomer: the frame in which it enters the game. */
    private final Map<Integer, Integer> joinedIn = new TreeMap<>();

    private final WireRecord wire;
    private final StageEvents events;
    private final Parting parting;
    private final Simulation simulation;
    private final ThingBudget things = new ThingBudget();
    private long limitMicros;
    private long reachedMicros;

    /**
     * Sets the run up, and runs none of it.
     *
     * @param subject the player of most interest: the client, or the peer that is shown beside player 1. If that is
     *     player 1 itself, the other peer is the last player, since a speed mismatch is on its machine.
     */
    public StageRecording(Scenario given, RowKind kind, int subject) {
        this.scenario = (kind == RowKind.NAIVE ? withoutRecovery(given) : given).with(Settings.ENGINE, kind.engine);
        this.kind = kind;
        List<Values> cast = scenario.cast();
        cast.forEach(seat -> inputs.add(new EventSeries<>()));
        RecoverySettings.lateSeats(scenario).forEach(seat -> joinedIn.put(seat, NOT_ADMITTED));
        this.simulation =
                new Simulation(scenario, kind == RowKind.NAIVE ? NaiveGate.PARTS : Parts.STANDARD, this::record);
        // Nothing has run yet, so every machine still shows the world that it opens with.
        World opening = simulation.result().nodes().get(0).world();
        int otherPeer = subject > 1 ? subject : lastPlayerOf(cast);
        this.left = new MachineRecord(kind.hasPeers() ? 1 : subject, scenario, opening);
        this.right = new MachineRecord(kind.hasPeers() ? otherPeer : Node.SERVER, scenario, opening);
        this.wire = new WireRecord(scenario, left, right);
        this.events = new StageEvents(scenario, kind, subject);
        this.parting = new Parting(left, right);
        this.limitMicros = tick().microsOf(RecordingLimit.ticksOf(scenario));
        simulation.tap(wire::add);
    }

    /** The scenario, with this row's engine. */
    public Scenario scenario() {
        return scenario;
    }

    public Playfield field() {
        return left.field();
    }

    public RowKind kind() {
        return kind;
    }

    public Simulation simulation() {
        return simulation;
    }

    /** Peer 1, or the client. */
    public MachineRecord left() {
        return left;
    }

    /** Another peer, or the server. */
    public MachineRecord right() {
        return right;
    }

    public WireRecord wire() {
        return wire;
    }

    public StageEvents events() {
        return events;
    }

    /** How far the two peers' worlds are apart. A client and a server have no frames in common, and so never part. */
    public Parting parting() {
        return parting;
    }

    public TickLength tick() {
        return Clocks.tickOf(scenario);
    }

    /** Runs up to and including a moment, unless the run ends first. */
    public void advanceTo(long micros) {
        reachedMicros = Math.max(reachedMicros, Math.min(micros, limitMicros));
        simulation.advanceTo(reachedMicros);
        if (things.isSpent()) {
            limitMicros = reachedMicros;
        }
    }

    public ThingBudget things() {
        return things;
    }

    /** Whether there is nothing more to record. */
    public boolean isComplete() {
        return simulation.isOver() || isCutShort();
    }

    /** Whether the scenario goes on beyond what can be recorded. */
    public boolean isCutShort() {
        return !simulation.isOver() && reachedMicros == limitMicros;
    }

    /** The end of the run, or of as much as has been recorded. */
    public long endMicros() {
        return simulation.isOver() ? simulation.nowMicros() : reachedMicros;
    }

    public boolean hasEndedBy(long micros) {
        return simulation.isOver() && micros >= simulation.nowMicros();
    }

    /** Whether the game has been played to its end, and was not stopped by a fault in its code. */
    public boolean hasResultAt(long micros) {
        return hasEndedBy(micros) && simulation.failure().isEmpty();
    }

    /** Whether the game is over, and its two screens name different winners. */
    public boolean winnersDifferAt(long micros) {
        return hasResultAt(micros) && !winnerOn(left).equals(winnerOn(right));
    }

    /** A player's inputs. The one with number 1 is the first. */
    EventSeries<TraceEvent.InputGiven> inputsOf(int player) {
        return inputs.get(player - 1);
    }

    /** A player's input by its number. Before the first and after the last there is no key. */
    KeyCap keyOf(int player, int number) {
        List<TraceEvent.InputGiven> given = inputsOf(player).all();
        return number >= 1 && number <= given.size()
                ? new KeyCap(given.get(number - 1).buttons())
                : KeyCap.NONE;
    }

    /** What to add to an input's number to get the number on its packet: peers count by frame, and clients by input. */
    public int numberOffset() {
        return kind.hasPeers() ? scenario.openingFrames() : 0;
    }

    /** The same for one player. A latecomer's inputs count from the frame in which it enters. */
    public int numberOffsetOf(int player) {
        return numberOffset() + joinedIn(player);
    }

    /** The frame in which a late player enters the game, and 0 for anyone else. */
    int joinedIn(int player) {
        return joinedIn.getOrDefault(player, 0);
    }

    /** Machines that use each key whenever it arrives agree on no frame, so they have no state to pass on. */
    private static Scenario withoutRecovery(Scenario scenario) {
        return scenario.with(RecoverySettings.RECOVERY, RecoveryMode.NONE)
                .with(RecoverySettings.JOIN, JoinMode.REPLAY)
                .with(Settings.HOST_MIGRATION, false);
    }

    private static Optional<Integer> winnerOn(MachineRecord machine) {
        return machine.boardAt(Long.MAX_VALUE, false).leader().map(Board.Score::player);
    }

    private void record(TraceEvent event) {
        if (event instanceof TraceEvent.Packet) {
            return; // The wire keeps packets, with their bytes.
        }
        if (event instanceof TraceEvent.InputGiven given) {
            inputsOf(given.node()).add(given);
        } else if (event instanceof TraceEvent.Net net) {
            wire.follow(net);
        } else if (RecoveryEvents.is(RecoveryEvents.ADMITTED, event)) {
            joinedIn.put(RecoveryEvents.field(event, "player"), RecoveryEvents.field(event, "frame"));
        }
        int owner = NodeTrack.ownerOf(event);
        if (owner == left.address() || owner == right.address()) {
            (owner == left.address() ? left : right).add(event);
            things.add(event);
            events.add(event);
        } else if (event instanceof TraceEvent.Diagnosed || StageEvents.isRecovery(event) || isPeekFromThisRow(event)) {
            events.add(event);
        }
    }

    private boolean isPeekFromThisRow(TraceEvent event) {
        return ThingNews.of(event)
                .filter(news -> news.isPeekBy(left.address()) || news.isPeekBy(right.address()))
                .isPresent();
    }

    private static int lastPlayerOf(List<Values> cast) {
        return IntStream.rangeClosed(2, cast.size())
                .filter(player -> cast.get(player - 1).plays())
                .max()
                .orElse(2);
    }
}
