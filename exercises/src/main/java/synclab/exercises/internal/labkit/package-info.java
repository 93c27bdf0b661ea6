/** What a lab is built from: the base classes of its definition, and the helpers that several labs share. */
@NullMarked
package synclab.exercises.internal.labkit;

import org.jspecify.annotations.NullMarked;
