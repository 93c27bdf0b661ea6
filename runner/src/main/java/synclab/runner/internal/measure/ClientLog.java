package synclab.runner.internal.measure;

import java.util.List;
import synclab.core.Correction;
import synclab.core.Drawing;
import synclab.core.Input;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.internal.engine.Things;
import synclab.runner.TraceEvent;
import synclab.runner.internal.effects.ScreenWatch;
import synclab.runner.internal.screens.ScreenMeter;
import synclab.runner.scenario.Metric;
import synclab.statesync.internal.WorldRepair;

/** Listens to a state-sync client. */
public final class ClientLog extends NodeLog implements WorldRepair.Listener {
    private int ack;
    private int basisTick;
    private int shownTick;
    private int shownAck;
    private int newestTick;
    private World newest;
    private int uncorrectedError;

    /** Whether the newest snapshot is the first news that the player has been put elsewhere. That jump is no repair. */
    private boolean respawned;

    private final ScreenMeter screen;
    private final ScreenWatch things;
    private Position ownDrawn;
    private boolean isUnmeasured;

    public ClientLog(int address, World start, int inputCount, Journal journal, ScreenMeter screen) {
        super(address, start, inputCount, journal);
        this.newest = start;
        this.screen = screen;
        this.things =
                journal.things().map(watch -> watch.ofClient(address, this)).orElse(ScreenWatch.NONE);
        this.ownDrawn = start.position(address);
    }

    /** How many of this client's inputs the newest snapshot covers. */
    public int ack() {
        return ack;
    }

    /** The tick of the newest snapshot, or 0. */
    public int newestTick() {
        return newestTick;
    }

    /** The world that the client made of its newest snapshot. */
    public World newest() {
        return newest;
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
        respawned = Things.wasPutElsewhere(newest.player(address), confirmed.player(address))
                && Things.wasPutElsewhere(world().player(address), confirmed.player(address));
        newest = confirmed;
        note(tick, acknowledged);
        if (journal.isTracing()) {
            journal.add(new TraceEvent.Snapshot(journal.nowMicros(), address, tick, acknowledged, confirmed));
        }
        things.confirmed(confirmed, tick, acknowledged);
    }

    @Override
    public void predictionChecked(int checked, Position predicted, Position authoritative) {
        uncorrectedError = predicted.distanceTo(authoritative);
        if (journal.isTracing()) {
            journal.add(
                    new TraceEvent.PredictionCheck(journal.nowMicros(), address, checked, predicted, authoritative));
        }
    }

    @Override
    public void corrected(Correction correction) {
        uncorrectedError = 0;
        tally.add(Metric.CORRECTIONS, 1);
        tally.highest(Metric.MAX_CORRECTION, correction.size());
        tally.add(Metric.REPLAYED_INPUTS, correction.replayed());
        if (!respawned) {
            screen.repaired(correction.before(), correction.after());
        }
        note(correction.ack(), correction.size());
        journal.trace(now -> new TraceEvent.Corrected(now, address, correction));
    }

    @Override
    public void keysGuessed(List<Integer> buttons) {
        journal.explainer().keysGuessed(address, buttons);
    }

    @Override
    public void mispredicted(Player predicted) {
        journal.explainer().mispredicted(address, predicted);
    }

    @Override
    public void worldRepaired(WorldRepair repair) {
        screen.repaired(repair);
    }

    @Override
    public void drew(Drawing drawing) {
        basisTick = drawing.basisTick();
        ownDrawn = drawing.own();
        boolean pastTheNewest = drawing.bufferedMicros() < 0;
        shownTick = pastTheNewest ? newestTick : basisTick;
        shownAck = pastTheNewest ? ack : drawing.basisAck();
        tally.add(Metric.STARVED_TICKS, drawing.starved() ? 1 : 0);
        tally.highest(Metric.MAX_DRAWN_CORRECTION, drawing.jump());
        note(drawing.own().x(), drawing.own().y());
        if (journal.isTracing()) {
            journal.add(new TraceEvent.Drew(journal.nowMicros(), address, drawing));
        }
    }

    /**
     * Measures the screen, if it has been drawn since the last call. This waits until every node has had its turn at
     * this instant, so that the result does not depend on whether the client or the server ticked first.
     */
    public void measureScreen() {
        if (!isUnmeasured) {
            return;
        }
        isUnmeasured = false;

        long now = journal.nowMicros();
        screen.ownDrawn(now, ownShown(), ack, world().position(address), ownDrawn);
        screen.serverTickShown(now, shownTick);
        if (isInPlay()) {
            screen.othersDrawn(world());
        }
    }

    @Override
    void onInputGiven(Input input) {
        screen.clientGave(journal.nowMicros(), input);
        screen.clientTicked(journal.nowMicros(), inputsGiven());
    }

    @Override
    void onDrawn(boolean advanced) {
        isUnmeasured = true;
        things.drawn(world(), basisTick, inputsGiven());
    }

    @Override
    void onHeldUp() {
        screen.clientTicked(journal.nowMicros(), inputsGiven());
    }
}
