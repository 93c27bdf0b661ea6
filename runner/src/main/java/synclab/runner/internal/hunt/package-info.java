/** The rules that the hunter and the shrinker share: which scenarios are fair to an engine, and which are simpler. */
@NullMarked
package synclab.runner.internal.hunt;

import org.jspecify.annotations.NullMarked;
