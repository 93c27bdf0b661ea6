package synclab.exercises.labs;

import java.util.List;
import synclab.exercises.child.Source;
import synclab.exercises.internal.labs.design.DesignChallenge;

/** A lab whose answer is a scenario file: the starter's game and network, with an architecture of the student's. */
public final class DesignLab extends Lab {
    private final DesignChallenge challenge;

    DesignLab(DesignChallenge challenge) {
        super(challenge);
        this.challenge = challenge;
    }

    @Override
    public String fileName() {
        return "design.toml";
    }

    @Override
    public List<Criterion> criteria() {
        return challenge.criteria();
    }

    /** Runs the design in {@code file}, and returns a mark for each of the lab's checks. */
    public List<Mark> mark(Source file) {
        return challenge.mark(file, starter());
    }
}
