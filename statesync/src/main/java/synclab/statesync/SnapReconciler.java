package synclab.statesync;

import java.util.Optional;
import synclab.core.NumberedQueue;
import synclab.core.Player;

/**
 * Jumps to the server's position and forgets the moves made since. This is the classic mistake: that
 * position is a round trip old, so the jump grows with latency however small the error was.
 */
final class SnapReconciler implements Reconciler {
    @Override
    public Optional<Repair> reconcile(Player authoritative, NumberedQueue<Guess> pending, Move move) {
        if (!pending.isEmpty()) {
            // Keep the newest guess equal to the present position, so that its snapshot checks what is on screen.
            pending.set(pending.last(), new Guess(pending.get(pending.last()).input(), authoritative));
        }
        return Optional.of(new Repair(authoritative, 0));
    }
}
