package synclab.statesync;

import java.util.Optional;
import synclab.core.Correction;
import synclab.core.Host;
import synclab.core.Input;
import synclab.core.NumberedQueue;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.Rules;
import synclab.core.Seat;
import synclab.core.World;

/**
 * Hides the round trip by moving the player at once, and remembers each guess to check it later.
 *
 * <p>A snapshot describes the past. Its position is compared with the guess made for the same input, never with the
 * present position, which includes later inputs.
 */
final class LocalPrediction implements Predictor {
    private final Seat seat;
    private final int threshold;
    private final Reconciler reconciler;
    private final NumberedQueue<Guess> guesses = new NumberedQueue<>(Client.MAX_PENDING_INPUTS);

    private Position present;
    /** Whether this player joined late, and does not know yet if the server moved it off an occupied starting cell. */
    private boolean startIsAGuess;

    LocalPrediction(Seat seat, Position start, int threshold, Reconciler reconciler) {
        this.seat = seat;
        this.threshold = threshold;
        this.reconciler = reconciler;
        this.present = start;
    }

    @Override
    public void onInput(Host host, Input input, World confirmed) {
        if (guesses.last() == 0) {
            startIsAGuess = !confirmed.has(seat.player()) && seat.rules().at(0).collisions();
        }
        present = move(host, confirmed, present, input);
        guesses.add(new Guess(input, present));
    }

    @Override
    public Optional<Correction> onSnapshot(Host host, Confirmed snapshot) {
        int ack = snapshot.ack();
        if (!guesses.holds(ack)) {
            return Optional.empty(); // An earlier snapshot already acknowledged this input.
        }
        // A latecomer must start from the cell that the server gave it, so its first repair is always a replay.
        Reconciler repairer = startIsAGuess ? new ReplayReconciler() : reconciler;
        startIsAGuess = false;
        Position predicted = guesses.get(ack).result();
        Position authoritative = snapshot.world().position(seat.player());
        guesses.discardThrough(ack);
        host.probe().predictionChecked(ack, predicted, authoritative);
        if (predicted.distanceTo(authoritative) <= threshold) {
            return Optional.empty();
        }
        Reconciler.Move move = (from, input) -> replay(host, snapshot.world(), from, input);
        return repairer.reconcile(authoritative, guesses, move).map(repair -> {
            Correction correction =
                    new Correction(ack, predicted, authoritative, repair.replayed(), present, repair.present());
            host.probe().corrected(correction);
            present = repair.present();
            return correction;
        });
    }

    @Override
    public Player own(World confirmed) {
        return confirmed.player(seat.player()).at(present);
    }

    @Override
    public void jumpTo(Position place) {
        present = place;
        guesses.set(guesses.last(), new Guess(guesses.get(guesses.last()).input(), place));
    }

    private Position replay(Host host, World confirmed, Position from, Input input) {
        Position to = move(host, confirmed, from, input);
        host.probe().replayed(confirmed.withPosition(seat.player(), from), confirmed.withPosition(seat.player(), to));
        return to;
    }

    /** The server's own rule, run against where the others were last seen. */
    private Position move(Host host, World confirmed, Position from, Input input) {
        int player = seat.player();
        Rules rules = seat.rules().at(host.nowMicros());
        return rules.move(confirmed.withPosition(player, from), player, input).position(player);
    }
}
