package synclab.exercises.internal.labkit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import synclab.exercises.internal.referee.StudentClass;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.internal.sequences.SequenceGenerator;
import synclab.exercises.labs.CodeLab;
import synclab.exercises.labs.Criterion;
import synclab.runner.Parts;

/** The definition of a lab whose answer is a Java class. {@link CodeLab} runs its checks, in the order declared. */
public abstract class CodeLabDefinition extends LabDefinition {
    /** A few calls to the student's class that bring out one rule. The referee judges the answers. */
    public interface DirectCase {
        void play(StudentClass student, Luck luck);
    }

    private final Class<?> api;
    private final SequenceGenerator sequences;
    private final List<Criterion> checks = new ArrayList<>();
    private final Map<Criterion, DirectCase> directCases = new HashMap<>();

    /** {@code api} is the interface that the student implements. */
    protected CodeLabDefinition(int number, String name, String title, Class<?> api, SequenceGenerator sequences) {
        super(number, name, title);
        this.api = api;
        this.sequences = sequences;
    }

    /** Returns the engine parts that call the student's class in place of the engine's own code. */
    public abstract Parts parts(StudentClass student);

    @Override
    public final String fileName() {
        return "My" + api.getSimpleName() + ".java";
    }

    public final Class<?> api() {
        return api;
    }

    public final SequenceGenerator sequences() {
        return sequences;
    }

    /** The declared checks, without the {@code sequences} check that every code lab ends with. */
    public final List<Criterion> checks() {
        return List.copyOf(checks);
    }

    /** Empty unless the check was declared with {@link #direct}. */
    public final Optional<DirectCase> directCaseOf(Criterion check) {
        return Optional.ofNullable(directCases.get(check));
    }

    /** Declares a check that calls the student's class itself, with no engine. */
    protected final void direct(String name, int points, String title, DirectCase directCase) {
        Criterion check = new Criterion(name, points, title);
        checks.add(check);
        directCases.put(check, directCase);
    }

    /**
     * Declares a check that runs the lab's scenario {@code NAME.toml} with the student's class in the engine. The
     * scenario's expectations should prove that the situation under test really arose. A lab needs at least one.
     */
    protected final void inEngine(String name, int points, String title) {
        checks.add(new Criterion(name, points, title));
    }
}
