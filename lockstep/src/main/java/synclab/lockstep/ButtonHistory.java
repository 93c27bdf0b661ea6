package synclab.lockstep;

import java.util.List;
import java.util.Optional;
import synclab.core.Host;
import synclab.core.Run;
import synclab.core.World;
import synclab.core.internal.inputs.GridInputs;
import synclab.lockstep.internal.roster.ButtonStore;

/** A {@link History} for any game. {@link Resimulator} is the real one, and {@link #of} fits a lab's in its place. */
interface ButtonHistory extends History, ButtonStore {
    /** A frame that has run: the inputs that it ran with, and the world after it. */
    record RunFrame(int frame, List<Integer> inputs, World world) {}

    /** Takes the next frame that has run with no guessed input. Call {@link #repair} first. */
    Optional<RunFrame> takeConfirmedFrame();

    /** Puts another world in place of the last one that was taken, and runs the frames since then again. */
    void replaceConfirmed(Host host, World world);

    @Override
    default Optional<Saved> takeConfirmed() {
        return takeConfirmedFrame().map(run -> new Saved(run.frame(), GridInputs.nearest(run.inputs()), run.world()));
    }

    static ButtonHistory of(History history) {
        return history instanceof ButtonHistory own ? own : new OfGridHistory(history);
    }

    record OfGridHistory(History history) implements ButtonHistory {
        @Override
        public void add(int player, Run<Integer> inputs) {
            history.offer(player, inputs.first(), GridInputs.nearest(inputs.items()));
        }

        @Override
        public Optional<RunFrame> takeConfirmedFrame() {
            return history.takeConfirmed()
                    .map(saved -> new RunFrame(saved.frame(), GridInputs.pack(saved.inputs()), saved.world()));
        }

        @Override
        public void replaceConfirmed(Host host, World world) {
            throw new IllegalStateException("A replaced history cannot be given another peer's state");
        }

        @Override
        public int heldThrough(int player) {
            return history.heldThrough(player);
        }

        @Override
        public int framesRun() {
            return history.framesRun();
        }

        @Override
        public World present() {
            return history.present();
        }

        @Override
        public boolean tryAdvance(Host host) {
            return history.tryAdvance(host);
        }

        @Override
        public List<Integer> missing() {
            return history.missing();
        }

        @Override
        public void repair(Host host, int lastFrame) {
            history.repair(host, lastFrame);
        }
    }
}
