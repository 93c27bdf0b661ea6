/** Remembers how far a student has got in the tour and the lessons. */
@NullMarked
package synclab.stage.internal.progress;

import org.jspecify.annotations.NullMarked;
