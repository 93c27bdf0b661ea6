/** Lab 1: the game's step and its hash. */
@NullMarked
package synclab.exercises.internal.labs.determinism;

import org.jspecify.annotations.NullMarked;
