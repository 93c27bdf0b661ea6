package synclab.lockstep;

import java.util.List;
import java.util.Optional;
import synclab.core.Host;
import synclab.core.Input;
import synclab.core.World;

/** The frames that a rollback peer has run but may have to run again, because some of their inputs were guessed. */
public interface History extends InputStore {
    /** A frame that has run: the inputs that it ran with, and the world after it. */
    record Saved(int frame, List<Input> inputs, World world) {}

    int framesRun();

    World present();

    /** Runs the next frame on the best known inputs, unless that would pass the prediction limit. */
    boolean tryAdvance(Host host);

    /** The players whose inputs must arrive before {@link #tryAdvance} can succeed. */
    List<Integer> missing();

    /** Rolls back to the first wrong guess and runs forward again. Any frame after {@code lastFrame} is undone. */
    void repair(Host host, int lastFrame);

    /** Takes the next frame that has run with no guessed input. Call {@link #repair} first. */
    Optional<Saved> takeConfirmed();
}
