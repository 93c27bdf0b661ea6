package synclab.exercises.internal.ownlabs.cases;

import java.util.function.Function;
import synclab.exercises.internal.sequences.Luck;

/**
 * A case as the instructor wrote it.
 *
 * @param isRandom whether its arguments come from the luck, and the results that it leaves out from the solution
 */
public record WrittenCase(String check, boolean isRandom, Function<Luck, Case> draw) {}
