package synclab.statesync;

import java.util.Optional;
import synclab.core.Correction;
import synclab.core.Host;
import synclab.core.NumberedQueue;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.Schedule;
import synclab.core.World;
import synclab.core.internal.engine.EngineGame;

/**
 * Hides the round trip by moving the player at once, and remembers each guess to check it later.
 *
 * <p>A snapshot describes the past. It is compared with the guess made for the same input, never with the present, which
 * includes later inputs. Every field is compared: a wrong velocity is a wrong position a tick later.
 */
final class LocalPrediction implements ButtonPredictor {
    private final int player;
    private final Schedule<EngineGame> game;
    private final int threshold;
    private final Reconciler reconciler;
    private final NumberedQueue<Guess> guesses = new NumberedQueue<>(Client.MAX_PENDING_INPUTS);
    private Player present;

    /** The player after its last acknowledged input, as this client believes. */
    private Player acknowledged;

    /** Whether this player joined late, and does not know yet where the server put it. */
    private boolean startIsAGuess;

    LocalPrediction(int player, Schedule<EngineGame> game, Player start, int threshold, Reconciler reconciler) {
        this.player = player;
        this.game = game;
        this.threshold = threshold;
        this.reconciler = reconciler;
        this.present = start;
        this.acknowledged = start;
    }

    @Override
    public void onButtons(Host host, int input, World confirmed) {
        if (guesses.last() == 0) {
            startIsAGuess = !confirmed.has(player) && game.at(0).movesLatecomers();
        }
        present = move(host, confirmed, present, input);
        guesses.add(new Guess(input, present));
    }

    @Override
    public Optional<Correction> onSnapshot(Host host, Confirmed snapshot) {
        int ack = snapshot.ack();
        Player authoritative = snapshot.world().player(player);
        if (guesses.holds(ack)) {
            acknowledged = guesses.get(ack).result();
            guesses.discardThrough(ack);
        } else if (!authoritative.present() || authoritative.thing().equals(acknowledged.thing())) {
            // An earlier snapshot acknowledged this input, and nothing has hit or pushed the player since.
            return Optional.empty();
        }

        Player predicted = acknowledged;
        host.probe().predictionChecked(ack, predicted.position(), authoritative.position());
        // A latecomer must start from the place that the server gave it, so its first repair is always a replay.
        Reconciler repairer = startIsAGuess ? new ReplayReconciler() : reconciler;
        startIsAGuess = false;
        if (Guess.isCloseEnough(predicted, authoritative, threshold)) {
            return Optional.empty();
        }

        Reconciler.Move move = (from, input) -> replay(host, snapshot.world(), from, input);
        return repairer.reconcile(authoritative, guesses, move).map(repair -> {
            Correction correction = new Correction(
                    ack,
                    predicted.position(),
                    authoritative.position(),
                    repair.replayed(),
                    present.position(),
                    repair.present().position());
            host.probe().corrected(correction);
            present = repair.present();
            acknowledged = authoritative;
            return correction;
        });
    }

    @Override
    public Player own(World confirmed) {
        return game.at(0).withPrediction(confirmed.player(player), present);
    }

    @Override
    public void jumpTo(Position place) {
        present = present.at(place);
        guesses.set(guesses.last(), new Guess(guesses.get(guesses.last()).input(), present));
    }

    /** The server's own rule, run against where the others were last seen. */
    private Player move(Host host, World confirmed, Player from, int input) {
        return game.at(host.nowMicros())
                .act(among(confirmed, from), player, input)
                .player(player);
    }

    private Player replay(Host host, World confirmed, Player from, int input) {
        Player to = move(host, confirmed, from, input);
        host.probe().replayed(among(confirmed, from), among(confirmed, to));
        return to;
    }

    private World among(World confirmed, Player predicted) {
        return confirmed.withPlayer(player, game.at(0).withPrediction(confirmed.player(player), predicted));
    }
}
