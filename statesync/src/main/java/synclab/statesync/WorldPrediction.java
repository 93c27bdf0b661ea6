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
import synclab.core.internal.CauseProbe;
import synclab.core.internal.engine.EngineGame;
import synclab.statesync.internal.InputLead;
import synclab.statesync.internal.WorldRepair;

/**
 * Runs the whole game forward from each snapshot, guessing that the others still hold their last known keys. The player
 * and the puck are then drawn at the same moment, so a strike that looks right is right.
 *
 * <p>Invariant: present = the newest snapshot, run on to the server tick in which the newest input should be applied.
 * Cost: a round trip's worth of frames for every snapshot, and a wrong picture whenever another player changes key.
 */
final class WorldPrediction implements ButtonPredictor {
    private final int player;
    private final Schedule<EngineGame> game;
    private final World start;
    private final int threshold;
    private final NumberedQueue<Guess> guesses = new NumberedQueue<>(Client.MAX_PENDING_INPUTS);
    private final InputLead lead = new InputLead();
    private List<Integer> heldKeys;
    private World present;

    /** The server tick that {@link #present} is a guess at. */
    private int presentTick;

    WorldPrediction(int player, Schedule<EngineGame> game, World start, World opening, int threshold) {
        this.player = player;
        this.game = game;
        this.start = start;
        this.threshold = threshold;
        this.heldKeys = Collections.nCopies(start.playerCount(), Buttons.NONE);
        this.present = opening;
    }

    @Override
    public void onButtons(Host host, int input, World confirmed) {
        guesses.add(play(host, guesses.last() + 1, input));
    }

    @Override
    public void othersHold(List<Integer> inputs) {
        heldKeys = inputs.isEmpty() ? heldKeys : inputs;
    }

    @Override
    public Optional<Correction> onSnapshot(Host host, Confirmed snapshot) {
        World shown = present;
        boolean stillFindingLead = lead.onSnapshot(snapshot.tick(), snapshot.ack());
        // A screen that had not yet got as far as this snapshot, or as its lead, only moves on. That is no repair.
        boolean wasPredicted = presentTick >= snapshot.tick() && !stillFindingLead;
        CauseProbe.of(host.probe()).keysGuessed(heldKeys);
        Optional<Player> wrongGuess = checkOwnGuess(host, snapshot);

        // Start again from the snapshot, and play each input that it does not include.
        present = snapshot.world();
        presentTick = snapshot.tick();
        for (int number = guesses.first(); number <= guesses.last(); number++) {
            World from = present;
            guesses.set(number, play(host, number, guesses.get(number).input()));
            wrongGuess.ifPresent(unused -> host.probe().replayed(from, present));
        }
        runOthersThrough(host, lead.tickOf(guesses.last()));

        Optional<Correction> correction = wrongGuess.map(guess -> reportCorrection(host, snapshot, guess, shown));
        if (wasPredicted) {
            reportFurthestJump(host, snapshot.ack(), shown, correction.isPresent());
        }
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

    /** Plays one of this player's inputs as the server will: in its own tick or, if that has passed, at once. */
    private Guess play(Host host, int number, int input) {
        EngineGame rules = game.at(host.nowMicros());
        runOthersThrough(host, lead.tickOf(number) - 1);
        if (!present.has(player)) {
            present = rules.admit(present, player, start);
        }
        if (presentTick < lead.tickOf(number)) {
            List<Integer> inputs = new ArrayList<>(heldKeys);
            inputs.set(player - 1, input);
            present = rules.step(present, inputs);
            presentTick++;
        } else {
            present = rules.actAndShoot(present, player, input);
        }
        return new Guess(input, present.player(player));
    }

    /** Runs ticks that have no input of this player's, because the server had it sooner than usual. */
    private void runOthersThrough(Host host, int tick) {
        EngineGame rules = game.at(host.nowMicros());
        for (; presentTick < tick; presentTick++) {
            for (int other = 1; other <= heldKeys.size(); other++) {
                present = other == player ? present : rules.actAndShoot(present, other, heldKeys.get(other - 1));
            }
            present = rules.advance(present);
        }
    }

    /** What this client had made of its player after the input that the snapshot acknowledges, if that was wrong. */
    private Optional<Player> checkOwnGuess(Host host, Confirmed snapshot) {
        if (!guesses.holds(snapshot.ack())) {
            return Optional.empty();
        }
        Player predicted = guesses.get(snapshot.ack()).result();
        Player authoritative = snapshot.world().player(player);
        guesses.discardThrough(snapshot.ack());
        host.probe().predictionChecked(snapshot.ack(), predicted.position(), authoritative.position());
        return Guess.isCloseEnough(predicted, authoritative, threshold) ? Optional.empty() : Optional.of(predicted);
    }

    private Correction reportCorrection(Host host, Confirmed snapshot, Player predicted, World shown) {
        Correction correction = new Correction(
                snapshot.ack(),
                predicted.position(),
                snapshot.world().position(player),
                guesses.size(),
                shown.position(player),
                present.position(player));
        CauseProbe.of(host.probe()).mispredicted(predicted);
        host.probe().corrected(correction);
        return correction;
    }

    /** Reports the thing that jumped furthest beyond the threshold. A respawn is no jump, and a correction has its own report. */
    private void reportFurthestJump(Host host, int ack, World shown, boolean corrected) {
        EngineGame rules = game.at(0);
        List<WorldRepair> jumps = new ArrayList<>();
        EntityPairs.visit(rules.entities(shown), rules.entities(present), (was, is) -> {
            if (was != null && is != null && !(corrected && is.id() == player) && rules.glides(was, is)) {
                jumps.add(new WorldRepair(ack, is.id(), is.kind(), was.position(), is.position()));
            }
        });
        jumps.stream()
                .max(Comparator.comparingInt(WorldRepair::distance))
                .filter(jump -> jump.distance() > threshold)
                .ifPresent(jump -> jump.report(host.probe()));
    }
}
