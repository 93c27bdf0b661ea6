package synclab.runner.internal.measure;

import java.util.List;
import java.util.OptionalLong;
import synclab.core.Input;
import synclab.core.Position;
import synclab.core.Run;
import synclab.core.World;
import synclab.core.internal.BatchProbe;
import synclab.core.wire.HashReport;
import synclab.runner.TraceEvent;
import synclab.runner.internal.effects.ScreenWatch;
import synclab.runner.internal.screens.ScreenMeter;
import synclab.runner.scenario.Metric;

/** Listens to a lockstep or rollback peer. */
public final class PeerLog extends NodeLog implements BatchProbe {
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
    }

    public int framesConfirmed() {
        return framesConfirmed;
    }

    public int framesCompared() {
        return framesCompared;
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
        journal.trace(now -> new TraceEvent.InputsReceived(now, address, player, throughFrame));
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
        journal.trace(now -> new TraceEvent.Confirmed(now, address, confirmedFrame, hash, inputs));
    }

    @Override
    public void hashesCompared(int comparedFrame, boolean matched) {
        framesCompared = comparedFrame;
        note(comparedFrame, matched ? 1 : 0);
        journal.trace(now -> new TraceEvent.HashCheck(now, address, comparedFrame, matched));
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
        screen.ownDrawn(now, ownShown(), framesConfirmed - openingFrames, own, own);
        for (int author = 1; author < heldThrough.length; author++) {
            screen.inputsShown(now, author, Math.min(frame(), heldThrough[author]) - openingFrames);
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
