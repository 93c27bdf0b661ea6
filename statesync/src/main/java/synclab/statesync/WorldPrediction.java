package synclab.statesync;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import synclab.core.Correction;
import synclab.core.Host;
import synclab.core.NumberedQueue;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.Schedule;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.internal.engine.EngineGame;
import synclab.statesync.internal.WorldRepair;

/**
 * Runs the whole game forward from each snapshot, guessing that the others still hold their last known keys. The player
 * and the puck are then drawn at the same moment, so a strike that looks right is right.
 *
 * <p>Invariant: present = the newest snapshot, plus a whole frame for each unacknowledged input.
 * Cost: a round trip's worth of frames for every snapshot, and a wrong picture whenever another player changes key.
 */
final class WorldPrediction implements ButtonPredictor {
    private final int player;
    private final Schedule<EngineGame> game;
    private final World start;
    private final int threshold;
    private final NumberedQueue<Guess> guesses = new NumberedQueue<>(Client.MAX_PENDING_INPUTS);
    private List<Integer> lastInputs;
    private World present;

    WorldPrediction(int player, Schedule<EngineGame> game, World start, World opening, int threshold) {
        this.player = player;
        this.game = game;
        this.start = start;
        this.threshold = threshold;
        this.lastInputs = Collections.nCopies(start.playerCount(), Buttons.NONE);
        this.present = opening;
    }

    @Override
    public void onButtons(Host host, int input, World confirmed) {
        guesses.add(runFrame(host, input));
    }

    @Override
    public void othersHold(List<Integer> inputs) {
        lastInputs = inputs.isEmpty() ? lastInputs : inputs;
    }

    @Override
    public Optional<Correction> onSnapshot(Host host, Confirmed snapshot) {
        int ack = snapshot.ack();
        Player authoritative = snapshot.world().player(player);
        boolean answersAGuess = guesses.holds(ack);
        Player predicted = answersAGuess ? guesses.get(ack).result() : authoritative;
        boolean ownWasWrong = answersAGuess && !Guess.isCloseEnough(predicted, authoritative, threshold);
        guesses.discardThrough(ack);

        // Start again from the snapshot, and run a frame for each input that it does not include.
        World shown = present;
        present = snapshot.world();
        for (int number = guesses.first(); number <= guesses.last(); number++) {
            World from = present;
            guesses.set(number, runFrame(host, guesses.get(number).input()));
            if (ownWasWrong) {
                host.probe().replayed(from, present);
            }
        }

        if (!answersAGuess) {
            return Optional.empty();
        }
        host.probe().predictionChecked(ack, predicted.position(), authoritative.position());
        Optional<Correction> correction = ownWasWrong
                ? Optional.of(new Correction(
                        ack,
                        predicted.position(),
                        authoritative.position(),
                        guesses.size(),
                        shown.position(player),
                        present.position(player)))
                : Optional.empty();
        correction.ifPresent(host.probe()::corrected);
        reportFurthestJump(host, ack, shown);
        return correction;
    }

    @Override
    public World drawOver(World others, World confirmed, int self) {
        return present;
    }

    @Override
    public Player own(World confirmed) {
        return present.player(player);
    }

    @Override
    public void jumpTo(Position place) {
        present = present.withPosition(player, place);
        guesses.set(guesses.last(), new Guess(guesses.get(guesses.last()).input(), present.player(player)));
    }

    private Guess runFrame(Host host, int input) {
        EngineGame rules = game.at(host.nowMicros());
        List<Integer> inputs = new ArrayList<>(lastInputs);
        inputs.set(player - 1, input);
        present = rules.step(present.has(player) ? present : rules.admit(present, player, start), inputs);
        return new Guess(input, present.player(player));
    }

    /** Reports the other thing that the snapshot moved furthest on the screen, if that is beyond the threshold. */
    private void reportFurthestJump(Host host, int ack, World shown) {
        EngineGame rules = game.at(0);
        List<WorldRepair> jumps = new ArrayList<>();
        EntityPairs.visit(rules.entities(shown), rules.entities(present), (was, is) -> {
            if (was != null && is != null && is.id() != player && rules.glides(was, is)) {
                jumps.add(new WorldRepair(ack, is.id(), was.position().distanceTo(is.position())));
            }
        });
        jumps.stream()
                .max(Comparator.comparingInt(WorldRepair::distance))
                .filter(jump -> jump.distance() > threshold)
                .ifPresent(jump -> jump.report(host.probe()));
    }
}
