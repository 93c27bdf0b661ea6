/** Lab 6: rewinding the world to judge a shot. */
@NullMarked
package synclab.exercises.internal.labs.lagcompensation;

import org.jspecify.annotations.NullMarked;
