/** Lab 13, in which each student hunts a desync of their own, and cuts it down to a small scenario. */
@NullMarked
package synclab.exercises.internal.labs.bug;

import org.jspecify.annotations.NullMarked;
