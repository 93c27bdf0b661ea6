package synclab.exercises.internal.labkit;

import java.util.ArrayList;
import java.util.Formatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.quiz.Question;
import synclab.runner.Simulation;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Scenarios;

/** One kind of quiz question. It draws its numbers, runs an engine on them, and reads the answer off the trace. */
public abstract class QuestionTemplate {
    /** The tick length of a scenario that does not set one. */
    protected static final int TICK_MS = 50;

    /** Tick lengths for a question that draws its own. */
    protected static final List<Integer> TICK_LENGTHS_MS = List.of(10, 15, 20, 25, 30, 40, 50);

    /**
     * Makes a question for a quiz, and labels it with the number {@code lab}. A printed quiz gives its seed as the way to
     * its key, so the numbers that a seed draws must never change.
     */
    public abstract Question ask(int lab, Luck luck);

    /**
     * Makes a question for one sheet of an exam.
     *
     * @param difficulty draws whatever decides how hard the question is. Every sheet of an exam gets the same draws.
     * @param luck draws the other numbers, from ranges so wide that two students seldom share an answer
     */
    public abstract Question askInExam(int lab, Luck difficulty, Luck luck);

    /** Runs the scenario that {@code toml} gives when formatted with {@code values}, and returns its events of one kind. */
    protected static <E extends TraceEvent> Stream<E> trace(Class<E> kind, String toml, Object... values) {
        List<TraceEvent> events = new ArrayList<>();
        new Simulation(Scenarios.parse("quiz", text(toml, values), List.of()), events::add).finish();
        return events.stream().filter(kind::isInstance).map(kind::cast);
    }

    protected static String text(String pattern, Object... values) {
        return new Formatter(Locale.ROOT).format(pattern, values).toString();
    }
}
