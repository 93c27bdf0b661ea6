/** Lab 16: a small game of the student's own, built to a personal brief. */
@NullMarked
package synclab.exercises.internal.labs.capstone;

import org.jspecify.annotations.NullMarked;
