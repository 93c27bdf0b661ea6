/** The grid game as one game among others. */
@NullMarked
package synclab.core.internal.grid;

import org.jspecify.annotations.NullMarked;
