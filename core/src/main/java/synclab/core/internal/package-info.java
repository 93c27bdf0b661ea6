/** What the engines share, and nobody else is promised. */
@NullMarked
package synclab.core.internal;

import org.jspecify.annotations.NullMarked;
