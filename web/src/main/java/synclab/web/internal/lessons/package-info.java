/** The lessons that need only the stage: their list, and the three parts of each. */
@NullMarked
package synclab.web.internal.lessons;

import org.jspecify.annotations.NullMarked;
