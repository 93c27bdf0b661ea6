/** What this module's packages need from each other. Nothing here or below is promised to other programs. */
@NullMarked
package synclab.exercises.internal;

import org.jspecify.annotations.NullMarked;
