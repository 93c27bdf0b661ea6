/** The cases of an instructor's code lab: how they are read, held against the starter, and run. */
@NullMarked
package synclab.exercises.internal.ownlabs.cases;

import org.jspecify.annotations.NullMarked;
