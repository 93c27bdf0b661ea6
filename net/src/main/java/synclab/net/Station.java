package synclab.net;

/**
 * One machine's place in a game.
 *
 * @param sendsState whether its game messages are snapshots
 * @param authority the address that may start and end the match: the server, the relay, or else player 1
 * @param star whether everyone is connected to the authority alone, which then passes calls on
 * @param waitsForStart whether its node is idle until {@link Procedure#MATCH_START} has run here
 */
public record Station(
        int address, NodeClock clock, boolean sendsState, int authority, boolean star, boolean waitsForStart) {}
