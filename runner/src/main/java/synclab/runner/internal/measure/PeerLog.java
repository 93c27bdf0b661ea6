package synclab.runner.internal.measure;

import java.util.List;
import java.util.OptionalLong;
import synclab.core.Input;
import synclab.core.Position;
import synclab.core.Run;
import synclab.core.World;
import synclab.core.internal.BatchProbe;
import synclab.core.internal.recovery.RecoveryProbe;
import synclab.core.wire.HashReport;
import synclab.runner.TraceEvent;
import synclab.runner.internal.effects.ScreenWatch;
import synclab.runner.internal.recovery.RecoveryEvents;
import synclab.runner.internal.screens.ScreenMeter;
import synclab.runner.scenario.Metric;

/** Listens to a lockstep or rollback peer. */
public final class PeerLog extends NodeLog implements BatchProbe, RecoveryProbe {
    private int framesConfirmed;
    private int framesCompared;
    private boolean finished;
    private int desyncFrame;
    private int desyncPeer;

    /** How many frames the desync may have begun in, ending with {@link #desyncFrame}. */
    private int desyncSpan = 1;

    private final Forensics forensics;
    private final ScreenMeter screen;
    private final ScreenWatch things;

    /** The empty frames that open the game. Input k runs in frame k plus this. */
    private final int openingFrames;

    /** By player: the frame up to which this peer holds its real inputs. */
    private final int[] heldThrough;
    /** By player: the frame in which it entered late, or 0. */
    private final int[] joinedIn;

    private int framesSkipped;
    private int piecesReceived;
    private int resyncs;
    private boolean awaitsState;
    private boolean lastHashesMatched = true;
    private boolean failedSelfTest;

    public PeerLog(
            int address,
            World start,
            int inputCount,
            Journal journal,
            Forensics forensics,
            ScreenMeter screen,
            int openingFrames) {
        super(address, start, inputCount, journal);
        this.forensics = forensics;
        this.screen = screen;
        this.things = journal.things().map(watch -> watch.ofPeer(address, this)).orElse(ScreenWatch.NONE);
        this.openingFrames = openingFrames;
        this.heldThrough = new int[start.playerCount() + 1];
        this.joinedIn = new int[start.playerCount() + 1];
    }

    public int framesConfirmed() {
        return framesConfirmed;
    }

    public int framesCompared() {
        return framesCompared;
    }

    /** The frames before a player's first input, as far as this peer knows. Input k runs in frame k plus this. */
    public int emptyFramesOf(int player) {
        return joinedIn[player] + openingFrames;
    }

    /** The frame of the state that this peer started from, or 0. */
    public int framesSkipped() {
        return framesSkipped;
    }

    /** How many pieces of other peers' states have reached it. */
    public int piecesReceived() {
        return piecesReceived;
    }

    public int resyncs() {
        return resyncs;
    }

    /** Whether it needs another peer's state, to start from or to repair its own. */
    public boolean awaitsState(boolean isLatecomer) {
        return !finished
                && (awaitsState || (isLatecomer && frame() == 0 && waitingFor().isEmpty()));
    }

    public boolean lastHashesMatched() {
        return lastHashesMatched;
    }

    public boolean failedSelfTest() {
        return failedSelfTest;
    }

    /** The first frame whose hashes differed, or 0. */
    public int desyncFrame() {
        return desyncFrame;
    }

    /** Such as "at frame 40", or "in frames 31 to 60" if the other peer's log could not be read. */
    public String whereDesynced() {
        return desyncSpan == 1
                ? "at frame " + desyncFrame
                : "in frames " + (desyncFrame - desyncSpan + 1) + " to " + desyncFrame;
    }

    /** The peer whose hash differed. After a failed self-test it is this peer itself. */
    public int desyncPeer() {
        return desyncPeer;
    }

    @Override
    public boolean isDone() {
        return finished;
    }

    @Override
    public void inputsReceived(int player, int throughFrame) {
        heldThrough[player] = throughFrame;
        if (journal.isTracing()) {
            journal.add(new TraceEvent.InputsReceived(journal.nowMicros(), address, player, throughFrame));
        }
    }

    @Override
    public void inputRead(int player, int frame, int input) {
        journal.explainer().inputRead(address, player, frame, input);
    }

    @Override
    public void frameConfirmed(int confirmedFrame, List<Integer> inputs, World result, long hash) {
        framesConfirmed = confirmedFrame;
        hashed(result, hash);
        if (isPlaying()) {
            screen.confirmed(confirmedFrame, result);
            things.confirmed(result, confirmedFrame, confirmedFrame);
        }
        forensics.confirmed(address, confirmedFrame, result, hash);
        if (journal.isTracing()) {
            journal.add(new TraceEvent.Confirmed(journal.nowMicros(), address, confirmedFrame, hash, inputs));
        }
    }

    @Override
    public void hashesCompared(int comparedFrame, boolean matched) {
        framesCompared = comparedFrame;
        lastHashesMatched = matched;
        awaitsState &= !matched;
        note(comparedFrame, matched ? 1 : 0);
        if (journal.isTracing()) {
            journal.add(new TraceEvent.HashCheck(journal.nowMicros(), address, comparedFrame, matched));
        }
    }

    @Override
    public void finished() {
        if (!finished) {
            finished = true;
            note(framesCompared, 0);
        }
    }

    @Override
    public void batchDiffered(Run<World> worlds, long ownHash, List<HashReport> differing) {
        for (int frame = worlds.first(); frame <= worlds.last(); frame++) {
            OptionalLong own = forensics.hashOf(address, frame);
            for (HashReport report : differing) {
                OptionalLong theirs = forensics.hashOf(report.player(), frame);
                if (own.isPresent() && theirs.isPresent() && !theirs.equals(own)) {
                    desynced(frame, worlds.get(frame), report.player(), theirs.getAsLong());
                    return;
                }
            }
        }
        // The batch is one frame, or the other peer's log is out of reach. Either way the message is all there is.
        int last = worlds.last();
        int span = worlds.items().size();
        World world = worlds.get(last);
        report(last, span, world, span == 1 ? world.hash() : ownHash, differing.get(0));
    }

    @Override
    public void desynced(int firstFrame, World own, int peer, long peerHash) {
        report(firstFrame, 1, own, own.hash(), new HashReport(peer, peerHash));
    }

    private void report(int frame, int span, World own, long ownHash, HashReport other) {
        if (desyncFrame > 0 && desyncFrame <= frame) {
            return;
        }
        tally.add(Metric.DESYNCS, desyncFrame == 0 ? 1 : 0);
        tally.earliest(Metric.FIRST_DESYNC_FRAME, frame);
        desyncFrame = frame;
        desyncSpan = span;
        desyncPeer = other.player();
        journal.trace(now -> new TraceEvent.Desync(now, address, frame, ownHash, other.player(), other.hash()));
        dump(frame, own);
    }

    @Override
    public void selfTestFailed(int failedFrame, World first, World second) {
        failedSelfTest = true;
        if (desyncFrame == 0) {
            desynced(failedFrame, first, address, second.hash());
            dump(failedFrame, second);
        }
    }

    @Override
    public void rolledBack(int firstFrame, int depth, World before, World after) {
        tally.add(Metric.ROLLBACKS, 1);
        tally.highest(Metric.MAX_ROLLBACK, depth);
        tally.add(Metric.RESIMULATED_FRAMES, depth);
        if (isPlaying()) {
            screen.repaired(before, after);
        }
        note(firstFrame, depth);
        journal.trace(now -> new TraceEvent.Rollback(now, address, firstFrame, depth, before, after));
    }

    @Override
    public void slowed(int lead) {
        tally.add(Metric.SLOWED_TICKS, 1);
        if (isPlaying()) {
            onHeldUp();
        }
        journal.trace(now -> new TraceEvent.Slowed(now, address, lead));
    }

    @Override
    public void delayChanged(int inputDelay, long roundTripMicros) {
        journal.trace(now -> new TraceEvent.DelayChanged(now, address, inputDelay, roundTripMicros));
    }

    /** Under host migration the relay reports through its peer's probe. */
    @Override
    public void relayHolds(int player, int throughFrame) {
        journal.explainer().relayHolds(player, throughFrame);
    }

    @Override
    public void outvoted(int donor, int frame) {
        awaitsState = true;
        RecoveryEvents.OUTVOTED.report(this, donor, frame);
    }

    @Override
    public void pieceReceived() {
        note(++piecesReceived, 0);
    }

    @Override
    public void resynced(int donor, int frame, int framesRunAgain) {
        awaitsState = false;
        resyncs++;
        tally.add(Metric.RESYNCS, 1);
        note(frame, framesRunAgain);
        RecoveryEvents.RESYNC.report(this, donor, frame, framesRunAgain);
    }

    @Override
    public void startedFrom(int donor, int frame, int pieces) {
        framesSkipped = frame;
        RecoveryEvents.STATE_RECEIVED.report(this, donor, frame, pieces);
    }

    @Override
    public void admitted(int player, int frame) {
        joinedIn[player] = frame;
        RecoveryEvents.ADMITTED.report(this, player, frame);
    }

    @Override
    public void joined(int frame, int inputCount) {
        startPlaying(inputCount);
        screen.joined(frame);
        RecoveryEvents.JOINED.report(this, frame, inputCount);
    }

    @Override
    public void hostChanged(int host, int frame) {
        tally.add(Metric.MIGRATIONS, host == address ? 1 : 0);
        RecoveryEvents.HOST_CHANGED.report(this, host, frame);
    }

    @Override
    void onInputGiven(Input input) {
        screen.peerGave(journal.nowMicros(), input);
    }

    @Override
    void onDrawn(boolean advanced) {
        long now = journal.nowMicros();
        if (advanced) {
            screen.peerTicked(now, frame());
        }

        things.drawn(world(), framesConfirmed, frame());
        Position own = world().position(address);
        screen.ownDrawn(now, ownShown(), framesConfirmed - emptyFramesOf(address), own, own);
        for (int author = 1; author < heldThrough.length; author++) {
            screen.inputsShown(now, author, Math.min(frame(), heldThrough[author]) - emptyFramesOf(author));
        }
        if (isInPlay()) {
            screen.othersDrawn(frame(), world());
        }
    }

    @Override
    void onHeldUp() {
        screen.peerTicked(journal.nowMicros(), frame());
    }

    private void dump(int dumpedFrame, World dumped) {
        forensics
                .add(address, dumpedFrame, dumped)
                .ifPresent(found -> journal.trace(now -> new TraceEvent.Diagnosed(now, address, found)));
    }
}
