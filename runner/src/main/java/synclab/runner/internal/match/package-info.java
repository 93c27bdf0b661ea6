/** Puts one engine's nodes on the testbed, and says when they are done and whether they agree. */
@NullMarked
package synclab.runner.internal.match;

import org.jspecify.annotations.NullMarked;
