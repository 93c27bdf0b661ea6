/** What is worth saying about a scenario that runs, but probably not as its author meant. */
@NullMarked
package synclab.runner.internal.notes;

import org.jspecify.annotations.NullMarked;
