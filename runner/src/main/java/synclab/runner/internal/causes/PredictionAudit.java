package synclab.runner.internal.causes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import synclab.core.Cheat;
import synclab.core.Correction;
import synclab.core.Input;
import synclab.core.NumberedQueue;
import synclab.core.Position;
import synclab.core.Rules;
import synclab.core.World;
import synclab.runner.TraceEvent;

/**
 * Holds each move that one client predicted against what the server did with the same input, and books every difference
 * under its cause. It reads only what the client reports, so it also works on a lab's own predictor.
 */
final class PredictionAudit {
    /** Far more than a client leaves unacknowledged. Only forged inputs can put the server further ahead. */
    private static final int MAX_MOVES = 4096;

    private final int player;
    private final Rules rules;
    private final Cheat cheat;
    private final NumberedQueue<PredictedMove> guesses = new NumberedQueue<>(MAX_MOVES);
    private final NumberedQueue<Optional<ServerMove>> serverMoves = new NumberedQueue<>(MAX_MOVES);
    private final ErrorLedger ledger = new ErrorLedger();
    private final MoveComparison comparison = new MoveComparison(ledger);

    private boolean hasHadSnapshot;
    private boolean replayBrokeTheRules;
    private World seen;
    private World unrounded;
    private Position present;
    private Position confirmed;
    private @Nullable Input justGiven;

    /** The way from the newest snapshot's position to where the last acknowledged input left the server's. */
    private Offset beyondAck = Offset.NONE;

    PredictionAudit(int player, Rules rules, Cheat cheat, World opening) {
        this.player = player;
        this.rules = rules;
        this.cheat = cheat;
        this.present = opening.position(player);
        this.confirmed = present;
        this.seen = opening;
        this.unrounded = opening;
    }

    void inputGiven(Input input) {
        justGiven = input;
    }

    /** The client shows the result of an input in the tick in which the input was given. */
    void shown(World world) {
        if (!hasHadSnapshot) {
            // Until then it predicts among the players that it draws, who may be fewer than the game opens with.
            seen = world;
            unrounded = world;
        }
        Position place = world.position(player);
        if (justGiven != null) {
            Move move = Move.byTheRules(player, justGiven, rules, seen, present);
            CauseKind overruledBy = null;
            if (!move.to().equals(place)) {
                boolean jumped = cheat.jump(rules, guesses.last() + 1, justGiven, move.to())
                        .equals(Optional.of(place));
                overruledBy = jumped ? CauseKind.REFUSED_CLAIM : CauseKind.FAULTY_PREDICTION;
            }
            guesses.push(new PredictedMove(move.endingAt(place), unrounded, overruledBy));
            justGiven = null;
        }
        present = place;
    }

    void serverMoved(ServerMove move) {
        serverMoves.push(Optional.of(move));
    }

    /**
     * For a server in another process. It tries the newly acknowledged inputs among the players of this snapshot, among
     * those of the one before, and with nobody in the way. It takes the first try that ends where the server says.
     */
    void inferServerMoves(TraceEvent.Snapshot snapshot, Rules serverRules) {
        if (!guesses.holds(snapshot.ack())) {
            return;
        }
        Rules unblocked = new Rules(serverRules.size(), serverRules.speed(), false, 0);
        Position truth = snapshot.world().position(player);
        Optional<List<Move>> fitting = List.of(
                        playThrough(snapshot.ack(), serverRules, snapshot.world(), confirmed),
                        playThrough(snapshot.ack(), serverRules, seen, confirmed),
                        playThrough(snapshot.ack(), unblocked, seen, confirmed))
                .stream()
                .filter(moves -> moves.get(moves.size() - 1).to().equals(truth))
                .findFirst();
        for (int number = guesses.first(); number <= snapshot.ack(); number++) {
            int index = number - guesses.first();
            serverMoves.push(fitting.map(moves -> new ServerMove(moves.get(index), player, false)));
        }
        confirmed = truth;
    }

    void acknowledged(TraceEvent.Snapshot snapshot, World beforeRounding) {
        hasHadSnapshot = true;
        seen = snapshot.world();
        unrounded = beforeRounding;
        Position truth = seen.position(player);
        while (!guesses.isEmpty() && guesses.first() <= snapshot.ack()) {
            int number = guesses.first();
            PredictedMove guess = guesses.take();
            Optional<ServerMove> real = serverMoves.holds(number) ? serverMoves.get(number) : Optional.empty();
            serverMoves.discardThrough(number);
            beyondAck =
                    real.map(made -> Offset.between(truth, made.move().to())).orElse(Offset.NONE);
            if (real.isPresent()) {
                comparison.compare(number, guess, real.get());
            } else {
                ledger.replace(
                        new Finding(CauseKind.UNKNOWN),
                        Offset.between(truth, guess.move().to()));
            }
        }
    }

    /** Names the cause of a correction, and then follows the client's repair. */
    Finding corrected(Correction correction) {
        Offset error = ledger.total();
        // A snapshot shows more moves than it acknowledges only if someone has forged inputs not yet given.
        Finding forgery = beyondAck.isNone() ? new Finding(CauseKind.UNKNOWN) : forgeryAhead();
        ledger.add(forgery, beyondAck);
        boolean accountedFor =
                ledger.total().equals(Offset.between(correction.authoritative(), correction.predicted()));
        Finding cause = accountedFor ? ledger.largest() : new Finding(CauseKind.UNKNOWN);
        if (cause.kind() == CauseKind.UNKNOWN && replayBrokeTheRules) {
            cause = new Finding(CauseKind.FAULTY_PREDICTION).with(Fact.NUMBER, correction.ack());
        }

        if (correction.replayed() > 0 || guesses.isEmpty()) {
            List<Move> replayed = playThrough(guesses.last(), rules, seen, correction.authoritative());
            if (rules.collisions()) {
                List<Move> before =
                        guesses.all().items().stream().map(PredictedMove::move).toList();
                cause = ReplaySurprise.orElse(cause, correction, before, replayed);
            }
            replayBrokeTheRules = !replayed.isEmpty()
                    && !replayed.get(replayed.size() - 1).to().equals(correction.after());
            for (int index = 0; index < replayed.size(); index++) {
                guesses.set(guesses.first() + index, new PredictedMove(replayed.get(index), unrounded, null));
            }
            ledger.replace(forgery, Offset.NONE.minus(beyondAck));
            if (replayBrokeTheRules) {
                overruleNewest(correction.after(), CauseKind.FAULTY_PREDICTION);
            }
        } else {
            ledger.replace(new Finding(CauseKind.STALE_GUESS), error);
            overruleNewest(correction.after(), CauseKind.SNAP);
        }
        present = correction.after();
        return cause;
    }

    private void overruleNewest(Position place, CauseKind why) {
        PredictedMove newest = guesses.get(guesses.last());
        guesses.set(guesses.last(), new PredictedMove(newest.move().endingAt(place), newest.unrounded(), why));
    }

    private Finding forgeryAhead() {
        return serverMoves.all().items().stream()
                .flatMap(Optional::stream)
                .filter(made -> made.sender() != player)
                .findFirst()
                .map(made -> new Finding(CauseKind.FORGED_INPUT).with(Fact.OTHER, made.sender()))
                .orElseGet(() -> new Finding(CauseKind.UNKNOWN));
    }

    /** Plays the unacknowledged inputs up to this number, one after the other. */
    private List<Move> playThrough(int last, Rules by, World among, Position start) {
        List<Move> moves = new ArrayList<>();
        Position place = start;
        for (int number = guesses.first(); number <= last; number++) {
            Move move = Move.byTheRules(player, guesses.get(number).move().input(), by, among, place);
            moves.add(move);
            place = move.to();
        }
        return moves;
    }
}
