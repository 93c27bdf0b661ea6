package synclab.core;

/** Why a server did not take an input as it was sent. */
public enum Refusal {
    /** It named another player than the one who sent it. It is thrown away. */
    FORGED,
    /** It claimed a position. The move is made by the rules instead. */
    CLAIMED_POSITION,
    /** It came too soon: input n is allowed only after n ticks. It is kept until then. */
    TOO_EARLY
}
