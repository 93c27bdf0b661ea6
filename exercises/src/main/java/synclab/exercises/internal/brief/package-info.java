/** How a scenario is marked against a brief: which settings are free, the rules, and the budgets. */
@NullMarked
package synclab.exercises.internal.brief;

import org.jspecify.annotations.NullMarked;
