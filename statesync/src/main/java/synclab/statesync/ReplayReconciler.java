package synclab.statesync;

import java.util.Optional;
import synclab.core.NumberedQueue;
import synclab.core.Player;

/**
 * Starts again from the server's position and replays the inputs that the server has not seen yet.
 *
 * <p>Invariant: present = the last confirmed position, plus every unacknowledged input in order.
 * Cost: one replayed move per pending input, on each correction.
 */
final class ReplayReconciler implements Reconciler {
    @Override
    public Optional<Repair> reconcile(Player authoritative, NumberedQueue<Guess> pending, Move move) {
        Player player = authoritative;
        for (int number = pending.first(); number <= pending.last(); number++) {
            int input = pending.get(number).input();
            player = move.apply(player, input);
            // Keep the new guess, or the next snapshot would report this same error again.
            pending.set(number, new Guess(input, player));
        }
        return Optional.of(new Repair(player, pending.size()));
    }
}
