package synclab.runner.internal.measure;

import synclab.core.Correction;
import synclab.core.Drawing;
import synclab.core.Position;
import synclab.core.World;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Metric;

/** Listens to a state-sync client. */
public final class ClientLog extends NodeLog {
    private int ack;
    private int basisTick;
    private int shownTick;
    private int shownAck;
    private int newestTick;
    private World newest;
    private int uncorrectedError;

    public ClientLog(int address, World start, int inputCount, Journal journal) {
        super(address, start, inputCount, journal);
        this.newest = start;
    }

    /** How many of this client's inputs the newest snapshot covers. */
    public int ack() {
        return ack;
    }

    /** The tick of the oldest snapshot that the client's screen is drawn from. */
    public int basisTick() {
        return basisTick;
    }

    /** The tick of the newest snapshot whose whole effect is on the client's screen. */
    public int shownTick() {
        return shownTick;
    }

    /** How many of this client's inputs the snapshot of {@link #shownTick} covers. */
    public int shownAck() {
        return shownAck;
    }

    @Override
    public boolean isDone() {
        return ack == inputCount();
    }

    @Override
    public boolean hasReached(int moment) {
        return basisTick >= moment;
    }

    /** How far its own player is drawn from where the newest snapshot has it. */
    public int distanceFromSnapshot() {
        return world().position(address).distanceTo(newest.position(address));
    }

    /** How wrong the last prediction that it checked was; 0 if it has corrected that. */
    public int uncorrectedError() {
        return uncorrectedError;
    }

    @Override
    public void snapshotAccepted(int tick, int acknowledged, World confirmed) {
        ack = acknowledged;
        newestTick = tick;
        newest = confirmed;
        note(tick, acknowledged);
        journal.trace(now -> new TraceEvent.Snapshot(now, address, tick, acknowledged, confirmed));
    }

    @Override
    public void predictionChecked(int checked, Position predicted, Position authoritative) {
        uncorrectedError = predicted.distanceTo(authoritative);
        journal.trace(now -> new TraceEvent.PredictionCheck(now, address, checked, predicted, authoritative));
    }

    @Override
    public void corrected(Correction correction) {
        uncorrectedError = 0;
        tally.add(Metric.CORRECTIONS, 1);
        tally.highest(Metric.MAX_CORRECTION, correction.size());
        note(correction.ack(), correction.size());
        journal.trace(now -> new TraceEvent.Corrected(now, address, correction));
    }

    @Override
    public void drew(Drawing drawing) {
        basisTick = drawing.basisTick();
        boolean pastTheNewest = drawing.bufferedMicros() < 0;
        shownTick = pastTheNewest ? newestTick : basisTick;
        shownAck = pastTheNewest ? ack : drawing.basisAck();
        tally.add(Metric.STARVED_TICKS, drawing.starved() ? 1 : 0);
        tally.highest(Metric.MAX_DRAWN_CORRECTION, drawing.jump());
        note(drawing.own().x(), drawing.own().y());
        journal.trace(now -> new TraceEvent.Drew(now, address, drawing));
    }
}
