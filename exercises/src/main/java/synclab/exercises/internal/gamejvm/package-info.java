/** Compiles, plays and checks a student's game in a child JVM, which can be ended. */
@NullMarked
package synclab.exercises.internal.gamejvm;

import org.jspecify.annotations.NullMarked;
