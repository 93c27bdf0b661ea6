/** Reads a course site's list of a class, matches submissions to it, and writes the file that the site imports. */
@NullMarked
package synclab.exercises.internal.gradebook;

import org.jspecify.annotations.NullMarked;
