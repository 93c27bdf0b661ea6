/** How a lab's referee reports a wrong answer, and keeps track of the well-known mistakes that could explain it. */
@NullMarked
package synclab.exercises.internal.referee;

import org.jspecify.annotations.NullMarked;
