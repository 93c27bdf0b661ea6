/** Finds the lines that a lesson quotes, in the copy of the engines' source that the build includes. */
@NullMarked
package synclab.runner.internal.sources;

import org.jspecify.annotations.NullMarked;
