package synclab.lockstep;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import synclab.core.Host;
import synclab.core.NumberedQueue;
import synclab.core.Run;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.internal.inputs.Admissions;
import synclab.core.internal.inputs.GridInputs;
import synclab.lockstep.internal.ButtonGame;
import synclab.lockstep.internal.MatchPlan;
import synclab.lockstep.internal.roster.FrameTable;

/**
 * Guesses that a player still holds the last key that arrived. It saves the world after every frame that may yet change,
 * and runs those frames again when an input turns out to differ from the guess.
 *
 * <p>Invariant: present = the last confirmed world, plus the best known inputs of every frame since.
 * Cost: up to a step per predicted frame, all within one tick.
 *
 * <p>The self-test rolls back in every tick, even if no guess was wrong. The same inputs must give the same world
 * again, so one machine alone finds state that a save leaves out.
 */
final class Resimulator implements ButtonHistory {
    private final ButtonGame game;
    private final int maxPrediction;
    private final boolean selfTest;
    private final FrameTable<Integer> realInputs;

    /** By player, from 0: the input that stands in for any that is missing. */
    private final int[] guesses;

    private final NumberedQueue<RunFrame> unconfirmed = new NumberedQueue<>(MatchPlan.WINDOW);
    private World confirmed;
    private World present;
    private int framesRun;
    private int framesTested;

    /** {@code start} is the world after frame {@code framesSkipped}. */
    Resimulator(ButtonGame game, World start, int framesSkipped, int maxPrediction, boolean selfTest) {
        this.game = game;
        this.maxPrediction = maxPrediction;
        this.selfTest = selfTest;
        this.realInputs = new FrameTable<>(start.playerCount(), framesSkipped);
        this.guesses = new int[start.playerCount()];
        this.confirmed = start;
        this.present = start;
        this.framesRun = framesSkipped;
        unconfirmed.skipThrough(framesSkipped);
    }

    @Override
    public void add(int player, Run<Integer> inputs) {
        NumberedQueue<Integer> held = realInputs.column(player);
        held.offer(inputs.first(), inputs.items());
        if (!held.isEmpty()) {
            int newest = held.get(held.last());
            guesses[player - 1] = newest == GridInputs.LEAVE ? Buttons.NONE : Admissions.keysOf(newest);
        }
    }

    @Override
    public boolean tryAdvance(Host host) {
        if (framesRun + 1 - realInputs.wholeThrough() > maxPrediction) {
            return false;
        }
        unconfirmed.add(run(host, ++framesRun));
        return true;
    }

    @Override
    public void repair(Host host, int lastFrame) {
        int lastRun = framesRun;
        framesRun = Math.min(framesRun, lastFrame);
        framesTested = framesRun;

        // Find the first frame that ran on a wrong guess.
        int firstWrong = firstWrongFrame();
        int first = selfTest ? unconfirmed.first() : firstWrong;
        if (first > lastRun) {
            return;
        }

        // Go back to the world before it.
        World shown = present;
        present = game.restore(worldAfter(first - 1), present);

        // Run forward again, with what is known now.
        for (int frame = first; frame <= framesRun; frame++) {
            World firstResult = worldAfter(frame);
            World from = present;
            unconfirmed.set(frame, run(host, frame));
            host.probe().replayed(from, present);
            if (frame < firstWrong && firstResult.hash() != present.hash()) {
                host.probe().selfTestFailed(frame, firstResult, present);
            }
        }
        host.probe().rolledBack(first, lastRun - first + 1, shown, present);
    }

    @Override
    public Optional<RunFrame> takeConfirmedFrame() {
        if (unconfirmed.first() > Math.min(selfTest ? framesTested : framesRun, realInputs.wholeThrough())) {
            return Optional.empty();
        }
        RunFrame oldest = unconfirmed.take();
        realInputs.discardRow();
        confirmed = oldest.world();
        return Optional.of(oldest);
    }

    @Override
    public void replaceConfirmed(Host host, World world) {
        confirmed = world;
        present = world;
        for (int frame = unconfirmed.first(); frame <= framesRun; frame++) {
            unconfirmed.set(frame, run(host, frame));
        }
    }

    @Override
    public int heldThrough(int player) {
        return realInputs.column(player).last();
    }

    @Override
    public int framesRun() {
        return framesRun;
    }

    @Override
    public World present() {
        return present;
    }

    @Override
    public List<Integer> missing() {
        return realInputs.missingFrom(framesRun + 1 - maxPrediction);
    }

    private RunFrame run(Host host, int frame) {
        List<Integer> inputs = new ArrayList<>(guesses.length);
        for (int player = 1; player <= guesses.length; player++) {
            inputs.add(bestInput(player, frame));
        }
        present = game.runFrame(present, inputs, frame, host.nowMicros());
        return new RunFrame(frame, inputs, present);
    }

    /** The real input if it has arrived, and otherwise the guess. */
    private int bestInput(int player, int frame) {
        return frame <= heldThrough(player) ? realInputs.column(player).get(frame) : guesses[player - 1];
    }

    /** The frame after the newest, if every guess still holds. */
    private int firstWrongFrame() {
        for (int frame = unconfirmed.first(); frame <= framesRun; frame++) {
            List<Integer> used = unconfirmed.get(frame).inputs();
            for (int player = 1; player <= guesses.length; player++) {
                if (used.get(player - 1) != bestInput(player, frame)) {
                    return frame;
                }
            }
        }
        return Math.max(framesRun + 1, unconfirmed.first());
    }

    private World worldAfter(int frame) {
        return frame < unconfirmed.first() ? confirmed : unconfirmed.get(frame).world();
    }
}
