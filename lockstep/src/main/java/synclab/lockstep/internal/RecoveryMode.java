package synclab.lockstep.internal;

/** What peers do once their hashes have differed. */
public enum RecoveryMode {
    /** They play on, each in its own world. */
    NONE,
    /** Those who were outvoted take the state of one who was not. */
    RESYNC
}
