/** What this module's packages need from each other. It is promised to nobody else. */
@NullMarked
package synclab.exercises.internal;

import org.jspecify.annotations.NullMarked;
