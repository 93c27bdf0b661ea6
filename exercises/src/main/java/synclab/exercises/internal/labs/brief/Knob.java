package synclab.exercises.internal.labs.brief;

import synclab.exercises.internal.brief.FreeSetting;

/**
 * A setting that the student chooses. Every brief has the same ones, each with a short list of values, so that all the
 * single changes can be tried.
 */
enum Knob {
    ENGINE(
            FreeSetting.oneOf("engine", "lockstep", "rollback", "statesync"),
            "lockstep",
            "Peers wait for inputs, peers guess them, or a server sends snapshots"),
    INPUT_DELAY(
            FreeSetting.between("lockstep.input_delay", 0, 12), "2", "Ticks from a key to the frame that it acts in"),
    MAX_PREDICTION(
            FreeSetting.between("lockstep.max_prediction", 1, 8),
            "8",
            "Rollback only: frames that a peer runs on guesses before it stalls"),
    TOPOLOGY(
            FreeSetting.oneOf("lockstep.topology", "mesh", "relay", "host"),
            "mesh",
            "A peer sends to every other, to a relay, or to player 1"),
    HASH_EVERY(FreeSetting.oneOf("lockstep.hash_every", 1, 2, 4, 8), "1", "Frames for each hash that peers exchange"),
    PREDICT(
            FreeSetting.oneOf("statesync.predict", "self", "world"),
            "self",
            "What a client runs ahead. With world, nothing is interpolated and no unit may move."),
    SNAPSHOT_EVERY(FreeSetting.between("statesync.snapshot_every", 1, 6), "1", "Ticks from one snapshot to the next"),
    INTERPOLATION(
            FreeSetting.oneOf("statesync.interpolation_ms", 0, 50, 100, 150, 200, 250, 300, 350, 400, "auto"),
            "0",
            "How far behind the snapshots the others are drawn"),
    EXTRAPOLATION(
            FreeSetting.oneOf("statesync.extrapolation_ms", 0, 50, 100, 200),
            "0",
            "How long the others carry on when the snapshots run out"),
    INPUT_BUFFER(
            FreeSetting.between("statesync.input_buffer", 0, 4),
            "0",
            "Ticks for which the server holds inputs back, against jitter"),
    DELTA(FreeSetting.oneOf("statesync.delta", false, true), "false", "Send only what has changed"),
    QUANTUM(
            FreeSetting.oneOf("statesync.quantum", 1, 10, 50, 200),
            "1",
            "Positions are sent in steps of this many thousandths of a cell");

    @SuppressWarnings("ImmutableEnumChecker") // Its list of values cannot be changed.
    private final FreeSetting setting;

    private final String atFirst;
    private final String meaning;

    Knob(FreeSetting setting, String atFirst, String meaning) {
        this.setting = setting;
        this.atFirst = atFirst;
        this.meaning = meaning;
    }

    FreeSetting setting() {
        return setting;
    }

    /** The starter's value, which is SyncLab's default. */
    String atFirst() {
        return atFirst;
    }

    String meaning() {
        return meaning;
    }

    /** The name of its table, or nothing for the top of the file. */
    String table() {
        return setting.path().substring(0, Math.max(0, setting.path().indexOf('.')));
    }

    String key() {
        return setting.path().substring(setting.path().indexOf('.') + 1);
    }

    /** Whether this setting can make a difference to a run of the design. */
    boolean isReadBy(Design design) {
        String engine = design.get(ENGINE);
        return switch (this) {
            case ENGINE -> true;
            case MAX_PREDICTION -> engine.equals("rollback");
            case INTERPOLATION, EXTRAPOLATION ->
                engine.equals("statesync") && design.get(PREDICT).equals("self");
            default -> table().equals("statesync") == engine.equals("statesync");
        };
    }
}
