/** Builds the zip that Gradescope takes as an autograder, and is the program that runs in it. */
@NullMarked
package synclab.exercises.internal.gradescope;

import org.jspecify.annotations.NullMarked;
