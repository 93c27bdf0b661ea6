package synclab.runner.internal.measure;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import synclab.core.Input;
import synclab.core.Player;
import synclab.core.Shot;
import synclab.core.World;
import synclab.core.internal.CauseProbe;
import synclab.core.internal.EventType;
import synclab.core.internal.engine.Things;
import synclab.core.internal.inputs.ButtonProbe;
import synclab.core.internal.inputs.GridInputs;
import synclab.runner.NodeNames;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Metric;

/** Listens to one node. It remembers how far the node has got, and writes each report to the journal. */
public abstract class NodeLog implements ButtonProbe, CauseProbe, EventType.Listener {
    final int address;
    final Journal journal;
    final Tally tally;

    private int inputCount;
    private World world;
    private int frame;
    private int inputsGiven;
    private boolean hasLeft;
    private List<Integer> waitingFor = List.of();
    private long ownShown;
    private long othersShown;
    private @Nullable World lastHashed;
    private long lastHash;

    public NodeLog(int address, World start, int inputCount, Journal journal) {
        this.address = address;
        this.world = start;
        this.inputCount = inputCount;
        this.journal = journal;
        this.tally = journal.tally();
    }

    public int address() {
        return address;
    }

    /** How many inputs the node has to give: none, if it is the server, a spectator, or a player yet to be admitted. */
    public int inputCount() {
        return inputCount;
    }

    /** The world as the node last showed it. */
    public World world() {
        return world;
    }

    public int frame() {
        return frame;
    }

    public int inputsGiven() {
        return inputsGiven;
    }

    public boolean hasLeft() {
        return hasLeft;
    }

    /** The players whose inputs the node needs before it can step. */
    public List<Integer> waitingFor() {
        return waitingFor;
    }

    /** How many of its own player's inputs have had their effect on this node's screen. */
    long ownShown() {
        return ownShown;
    }

    /** How many of the other players' inputs have had their effect on this node's screen. */
    public long othersShown() {
        return othersShown;
    }

    public final String name() {
        return NodeNames.of(address);
    }

    /** Whether this node, by what it alone knows, needs nothing more from the others except the end of the match. */
    public boolean isDone() {
        return true;
    }

    /** Whether this node's screen has caught up with the given tick of the authority. */
    public boolean hasReached(int moment) {
        return true;
    }

    public final boolean isPlaying() {
        return inputCount > 0 && !hasLeft;
    }

    @Override
    public final void showing(int ownInputs, long otherInputs) {
        ownShown = ownInputs;
        othersShown = otherInputs;
    }

    @Override
    public final void buttonsGiven(int number, int buttons) {
        Input input = GridInputs.nearest(buttons);
        inputsGiven = number;
        hasLeft = input == Input.LEAVE;
        if (hasLeft) {
            tally.add(Metric.DEPARTURES, 1);
        }
        note(number, GridInputs.isPlain(buttons) ? input.letter() : -buttons);
        onInputGiven(input);
        if (journal.isTracing()) {
            journal.add(new TraceEvent.InputGiven(journal.nowMicros(), address, number, buttons));
        }
    }

    @Override
    public final void stepped(int steppedFrame, World shown) {
        if (inputCount > 0) {
            tally.highest(Metric.MAX_REMOTE_JUMP, furthestOtherMoved(world.players(), shown.players()));
        }

        boolean advanced = steppedFrame > frame;
        frame = steppedFrame;
        world = shown;
        waitingFor = List.of();
        note(frame, hashOf(shown));
        if (isPlaying()) {
            onDrawn(advanced);
        }
        if (journal.isTracing()) {
            journal.add(new TraceEvent.Frame(journal.nowMicros(), address, steppedFrame, shown));
        }
    }

    @Override
    public final void waited(int waitingFrame, List<Integer> missing) {
        waitingFor = missing;
        // Waiting for the last few frames holds up no input, so it is not counted.
        boolean stall = inputsGiven < inputCount && !hasLeft;
        tally.add(Metric.STALL_TICKS, stall ? 1 : 0);
        note(waitingFrame, missing.size());
        if (isPlaying()) {
            onHeldUp();
        }
        journal.trace(now -> new TraceEvent.Wait(now, address, waitingFrame, missing, stall));
    }

    @Override
    public final void replayed(World before, World after) {
        journal.trace(now -> new TraceEvent.Replayed(now, address, before, after));
    }

    @Override
    public final void shot(Shot shot) {
        tally.add(Metric.SHOTS, 1);
        tally.add(Metric.HITS, shot.hit() ? 1 : 0);
        journal.trace(now -> new TraceEvent.ShotJudged(now, address, shot));
    }

    @Override
    public void happened(String name, Map<String, Long> fields) {
        journal.trace(now -> new TraceEvent.Named(now, address, name, fields));
    }

    /** Whether the player has inputs left to give. What its screen shows afterwards is only the end of the run. */
    final boolean isInPlay() {
        return isPlaying() && inputsGiven < inputCount;
    }

    /** A late player has been admitted, and has this many inputs to give. */
    final void startPlaying(int inputs) {
        inputCount = inputs;
    }

    void onInputGiven(Input input) {}

    /** A player's screen has been drawn, with a later frame than before if it {@code advanced}. */
    void onDrawn(boolean advanced) {}

    /** A player's node has had to sit a tick out. */
    void onHeldUp() {}

    /** The node has hashed this world. If it goes on to show it, the digest need not hash it again. */
    final void hashed(World hashedWorld, long hash) {
        if (journal.trustsHashes()) {
            lastHashed = hashedWorld;
            lastHash = hash;
        }
    }

    @SuppressWarnings("ReferenceEquality") // Comparing two worlds would take as long as hashing one.
    private long hashOf(World shown) {
        return shown == lastHashed ? lastHash : shown.hash();
    }

    /** Adds a report to the digest. */
    public final void note(long first, long second) {
        tally.digestReport(journal.nowMicros(), address, first, second);
    }

    private int furthestOtherMoved(List<Player> before, List<Player> after) {
        int furthest = 0;
        for (int index = 0; index < after.size(); index++) {
            Player was = before.get(index);
            Player is = after.get(index);
            if (index != address - 1 && was.present() && is.present() && !Things.wasPutElsewhere(was, is)) {
                furthest = Math.max(furthest, was.position().distanceTo(is.position()));
            }
        }
        return furthest;
    }
}
