/** Lab 12: a scenario file that must meet a client's budgets. */
@NullMarked
package synclab.exercises.internal.labs.design;

import org.jspecify.annotations.NullMarked;
