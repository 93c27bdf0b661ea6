package synclab.runner.internal.causes;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import synclab.core.Correction;
import synclab.core.NumberedQueue;
import synclab.core.Player;
import synclab.core.World;
import synclab.core.internal.engine.EngineGame;
import synclab.runner.TraceEvent;
import synclab.runner.internal.causes.ServerHistory.Applied;

/**
 * Says why a client that predicts only itself was corrected, in any game but the grid game. Such a client takes it that
 * nothing but its own inputs changes its player. This notes each step of the server's that broke that belief, and blames
 * the earliest one that touched a field which then turned out wrong.
 */
final class ThingAudit {
    /** Far more than a client leaves unacknowledged. */
    private static final int MOST_KEPT = 1024;

    /** The world of a snapshot, as the client got it and as the server had it. */
    private record Seen(int tick, World world, World exact) {}

    /** What the client made of one input, and among what. It {@code followsSnap} if a snap came just before it. */
    private record Guess(int buttons, Player result, Seen among, boolean followsSnap) {}

    /** A step of the server's that changed these fields otherwise than the client expected. */
    private record Surprise(Finding cause, List<String> fields) {}

    private final int player;
    private final EngineGame game;
    private final ServerHistory server;
    private final boolean rounds;
    private final NumberedQueue<Guess> guesses = new NumberedQueue<>(MOST_KEPT);
    private final NumberedQueue<Surprise> surprises = new NumberedQueue<>(MOST_KEPT);

    private Seen seen;
    private @Nullable Integer justGiven;
    private int lastReplayed;
    private boolean justSnapped;

    /** The player after its last acknowledged input, as the client believes. */
    private Player believed;

    /** The player after the last step of the server's that has been looked at. */
    private Player real;

    /** The cause of a correction for which the server has sprung no new surprise. */
    private CauseKind leftOver = CauseKind.UNKNOWN;

    /** The client plays by {@code game}. It {@code rounds} if its snapshots have a quantum. */
    ThingAudit(int player, EngineGame game, World start, ServerHistory server, boolean rounds) {
        this.player = player;
        this.game = game;
        this.server = server;
        this.rounds = rounds;
        this.seen = new Seen(0, start, start);
        this.believed = start.player(player);
        this.real = believed;
    }

    /** Takes the client's next event. */
    void follow(TraceEvent event) {
        if (event instanceof TraceEvent.InputGiven given) {
            justGiven = given.buttons();
        } else if (event instanceof TraceEvent.Frame frame && justGiven != null) {
            guesses.push(new Guess(justGiven, frame.world().player(player), seen, justSnapped));
            justGiven = null;
            justSnapped = false;
        } else if (event instanceof TraceEvent.Replayed step && guesses.holds(lastReplayed + 1)) {
            lastReplayed++;
            guesses.set(
                    lastReplayed,
                    new Guess(guesses.get(lastReplayed).buttons(), step.after().player(player), seen, false));
        } else if (event instanceof TraceEvent.Snapshot snapshot) {
            acknowledged(snapshot);
        }
    }

    Finding corrected(Correction correction) {
        Player authoritative = seen.world().player(player);
        List<String> wrong = PlayerFields.differing(believed, authoritative);
        Finding cause = earliest(fields -> !wrong.isEmpty() && fields.contains(wrong.get(0)))
                .or(() -> earliest(fields -> !Collections.disjoint(fields, wrong)))
                .or(() -> earliest(fields -> true))
                .orElseGet(() -> new Finding(leftOver))
                .comparing(believed, authoritative);

        // A snap leaves the later guesses as they were, each with this error in it.
        justSnapped = correction.replayed() == 0 && !guesses.isEmpty();
        if (justSnapped && !surprises.isEmpty()) {
            leftOver = CauseKind.STALE_GUESS;
        }
        surprises.discardThrough(surprises.last());
        believed = authoritative;
        return cause;
    }

    private void acknowledged(TraceEvent.Snapshot snapshot) {
        Optional<ServerHistory.Tick> last = server.tick(snapshot.tick());
        if (last.isPresent()) {
            server.between(seen.tick(), snapshot.tick()).forEach(this::lookAt);
        } else {
            infer(snapshot);
        }
        while (!guesses.isEmpty() && guesses.first() <= snapshot.ack()) {
            Guess guess = guesses.take();
            believed = guess.result();
            leftOver = guess.followsSnap() ? CauseKind.SNAP : leftOver;
        }
        lastReplayed = snapshot.ack();
        seen = new Seen(
                snapshot.tick(),
                snapshot.world(),
                last.map(ServerHistory.Tick::end).orElse(snapshot.world()));
        if (believed.thing().equals(snapshot.world().player(player).thing())) {
            surprises.discardThrough(surprises.last());
        }
    }

    private void lookAt(ServerHistory.Tick tick) {
        for (Applied input : tick.inputs()) {
            if (input.player() == player) {
                changedBy(new Finding(CauseKind.LATE_START), input.before());
                compareOwn(input);
                real = input.after().player(player);
                changedBy(new Finding(CauseKind.OWN_HIT).with(Fact.NUMBER, input.number()), input.afterShot());
            } else {
                changedBy(new Finding(CauseKind.CHANGED_BY_OTHER).with(Fact.OTHER, input.player()), input.after());
                changedBy(new Finding(CauseKind.HIT_BY_OTHER).with(Fact.OTHER, input.player()), input.afterShot());
            }
        }
        changedBy(new Finding(CauseKind.CHANGED_BY_GAME), tick.end());
    }

    /** Until a latecomer is let in, it is taken to stand at its start. */
    private void changedBy(Finding cause, World after) {
        if (after.has(player)) {
            note(cause, real, after.player(player));
            real = after.player(player);
        }
    }

    /** Makes the client's move again from where the server had the player, so that earlier errors play no part. */
    private void compareOwn(Applied input) {
        if (!guesses.holds(input.number())) {
            return;
        }
        Guess guess = guesses.get(input.number());
        Player from = input.before().player(player);
        Player made = input.after().player(player);
        Player expected = move(game, guess.among().world(), from, guess.buttons());
        if (expected.thing().equals(made.thing())) {
            return;
        }

        Finding cause;
        if (input.sender() != player) {
            cause = new Finding(CauseKind.FORGED_INPUT).with(Fact.OTHER, input.sender());
        } else if (input.buttons() != guess.buttons()) {
            cause = new Finding(CauseKind.TAMPERED_INPUT).withKeys(guess.buttons(), input.buttons());
        } else if (!move(game, input.before(), from, guess.buttons()).thing().equals(made.thing())) {
            cause = new Finding(CauseKind.GAME_SPEED);
        } else {
            boolean rightIfExact = move(game, guess.among().exact(), from, guess.buttons())
                    .thing()
                    .equals(made.thing());
            cause = new Finding(rounds && rightIfExact ? CauseKind.ROUNDED_WORLD : CauseKind.OLD_SURROUNDINGS);
        }
        note(cause.with(Fact.NUMBER, input.number()), expected, made);
    }

    /** For a server in another process. It blames the speed only if playing at the server's gives the server's result. */
    private void infer(TraceEvent.Snapshot snapshot) {
        Player own = real;
        Player atServersSpeed = real;
        for (int number = guesses.first(); number <= Math.min(snapshot.ack(), guesses.last()); number++) {
            Guess guess = guesses.get(number);
            own = move(game, guess.among().world(), own, guess.buttons());
            atServersSpeed =
                    move(server.gameAt(snapshot.micros()), guess.among().world(), atServersSpeed, guess.buttons());
        }
        real = own;
        boolean fits =
                atServersSpeed.thing().equals(snapshot.world().player(player).thing());
        changedBy(new Finding(fits ? CauseKind.GAME_SPEED : CauseKind.SERVER_DIFFERED), snapshot.world());
    }

    private Player move(EngineGame rules, World among, Player from, int buttons) {
        return rules.act(among.withPlayer(player, from), player, buttons).player(player);
    }

    private void note(Finding cause, Player expected, Player made) {
        if (!expected.thing().equals(made.thing())) {
            surprises.push(new Surprise(cause, PlayerFields.differing(expected, made)));
        }
    }

    private Optional<Finding> earliest(Predicate<List<String>> touched) {
        return surprises.all().items().stream()
                .filter(surprise -> touched.test(surprise.fields()))
                .findFirst()
                .map(Surprise::cause);
    }
}
