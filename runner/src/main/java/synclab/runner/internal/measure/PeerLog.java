package synclab.runner.internal.measure;

import java.util.List;
import synclab.core.Input;
import synclab.core.World;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Metric;

/** Listens to a lockstep or rollback peer. */
public final class PeerLog extends NodeLog {
    private int framesConfirmed;
    private int framesCompared;
    private boolean finished;
    private int desyncFrame;
    private int desyncPeer;

    private final Forensics forensics;

    public PeerLog(int address, World start, int inputCount, Journal journal, Forensics forensics) {
        super(address, start, inputCount, journal);
        this.forensics = forensics;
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
        journal.trace(now -> new TraceEvent.InputsReceived(now, address, player, throughFrame));
    }

    @Override
    public void inputRead(int player, int frame, Input input) {
        journal.explainer().inputRead(address, player, frame, input);
    }

    @Override
    public void confirmed(int confirmedFrame, List<Input> inputs, World result, long hash) {
        framesConfirmed = confirmedFrame;
        forensics.confirmed(address, confirmedFrame, result, hash);
        journal.trace(now -> new TraceEvent.Confirmed(now, address, confirmedFrame, inputs, hash));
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
    public void desynced(int firstFrame, World own, int peer, long peerHash) {
        if (desyncFrame > 0 && desyncFrame <= firstFrame) {
            return;
        }
        tally.add(Metric.DESYNCS, desyncFrame == 0 ? 1 : 0);
        tally.earliest(Metric.FIRST_DESYNC_FRAME, firstFrame);
        desyncFrame = firstFrame;
        desyncPeer = peer;
        journal.trace(now -> new TraceEvent.Desync(now, address, firstFrame, own.hash(), peer, peerHash));
        dump(firstFrame, own);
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
        note(firstFrame, depth);
        journal.trace(now -> new TraceEvent.Rollback(now, address, firstFrame, depth, before, after));
    }

    @Override
    public void slowed(int lead) {
        tally.add(Metric.SLOWED_TICKS, 1);
        journal.trace(now -> new TraceEvent.Slowed(now, address, lead));
    }

    @Override
    public void delayChanged(int inputDelay, long roundTripMicros) {
        journal.trace(now -> new TraceEvent.DelayChanged(now, address, inputDelay, roundTripMicros));
    }

    private void dump(int dumpedFrame, World dumped) {
        forensics
                .add(address, dumpedFrame, dumped)
                .ifPresent(found -> journal.trace(now -> new TraceEvent.Diagnosed(now, address, found)));
    }
}
