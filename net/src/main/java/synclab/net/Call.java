package synclab.net;

/**
 * One remote call.
 *
 * @param number the caller's own number for this call; for the end of a match, the match's last tick
 */
public record Call(Procedure procedure, int caller, int number, String argument) {}
