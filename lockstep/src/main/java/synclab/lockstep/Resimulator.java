package synclab.lockstep;

import java.util.List;
import java.util.Optional;
import synclab.core.Host;
import synclab.core.Input;
import synclab.core.NumberedQueue;
import synclab.core.World;

/**
 * Saves the world after every frame that may yet change, and runs those frames again when an input
 * turns out to differ from the guess.
 *
 * <p>Invariant: present = the last confirmed world, plus the best known inputs of every frame since.
 * Cost: up to a step per predicted frame, all within one tick.
 *
 * <p>The self-test rolls back in every tick, even if no guess was wrong. The same inputs must give the same world
 * again, so one machine alone finds state that a save leaves out.
 */
final class Resimulator implements History {
    private final Game game;
    private final PredictedInputs inputs;
    private final int maxPrediction;
    private final boolean selfTest;
    private final NumberedQueue<Saved> unconfirmed = new NumberedQueue<>(LockstepSetup.WINDOW);
    private World confirmed;
    private World present;
    private int framesRun;
    private int framesTested;

    Resimulator(Game game, World start, int maxPrediction, boolean selfTest) {
        this.game = game;
        this.inputs = new PredictedInputs(start.playerCount());
        this.maxPrediction = maxPrediction;
        this.selfTest = selfTest;
        this.confirmed = start;
        this.present = start;
    }

    @Override
    public void offer(int player, int firstFrame, List<Input> offered) {
        inputs.offer(player, firstFrame, offered);
    }

    @Override
    public int heldThrough(int player) {
        return inputs.heldThrough(player);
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
    public boolean tryAdvance(Host host) {
        if (framesRun + 1 - inputs.realThrough() > maxPrediction) {
            return false;
        }
        unconfirmed.add(run(host, ++framesRun));
        return true;
    }

    @Override
    public List<Integer> missing() {
        return inputs.missingFrom(framesRun + 1 - maxPrediction);
    }

    @Override
    public void repair(Host host, int lastFrame) {
        int lastRun = framesRun;
        framesRun = Math.min(framesRun, lastFrame);
        framesTested = framesRun;
        int firstWrong = firstWrongFrame();
        int first = selfTest ? unconfirmed.first() : firstWrong;
        if (first > lastRun) {
            return;
        }
        World before = present;
        present = game.restore(
                first == unconfirmed.first()
                        ? confirmed
                        : unconfirmed.get(first - 1).world(),
                present);
        for (int frame = first; frame <= framesRun; frame++) {
            World earlier = unconfirmed.get(frame).world();
            World from = present;
            unconfirmed.set(frame, run(host, frame));
            host.probe().replayed(from, present);
            if (frame < firstWrong && earlier.hash() != present.hash()) {
                host.probe().selfTestFailed(frame, earlier, present);
            }
        }
        host.probe().rolledBack(first, lastRun - first + 1, before, present);
    }

    @Override
    public Optional<Saved> takeConfirmed() {
        if (unconfirmed.first() > Math.min(selfTest ? framesTested : framesRun, inputs.realThrough())) {
            return Optional.empty();
        }
        Saved saved = unconfirmed.take();
        inputs.discardOldest();
        confirmed = saved.world();
        return Optional.of(saved);
    }

    /** The first frame that ran on a wrong guess, or the frame after the newest if there is none. */
    private int firstWrongFrame() {
        int frame = unconfirmed.first();
        while (frame <= framesRun && unconfirmed.get(frame).inputs().equals(inputs.bestFor(frame))) {
            frame++;
        }
        return frame;
    }

    private Saved run(Host host, int frame) {
        List<Input> row = inputs.bestFor(frame);
        present = game.step(present, row, frame, host.nowMicros());
        return new Saved(frame, row, present);
    }
}
