/** Lab 15: a personal brief, whose budgets are measured from a design that meets them. */
@NullMarked
package synclab.exercises.internal.labs.brief;

import org.jspecify.annotations.NullMarked;
