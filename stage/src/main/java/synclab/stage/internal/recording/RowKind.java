package synclab.stage.internal.recording;

import synclab.runner.scenario.Engine;

/** What one row of the stage runs: an engine, or one of the two simpler games that the tour begins with. */
public enum RowKind {
    /** One machine and no network, for a scenario whose only player hosts the server. */
    ALONE(Engine.STATESYNC),
    /** Peers that never wait, and so disagree: see {@link NaiveGate}. */
    NAIVE(Engine.LOCKSTEP),
    LOCKSTEP(Engine.LOCKSTEP),
    ROLLBACK(Engine.ROLLBACK),
    STATESYNC(Engine.STATESYNC);

    public final Engine engine;

    RowKind(Engine engine) {
        this.engine = engine;
    }

    /** The row of an engine that runs a game, which is any but the echo engine. */
    public static RowKind of(Engine engine) {
        return valueOf(engine.name());
    }

    public boolean hasPeers() {
        return engine.hasPeers();
    }
}
