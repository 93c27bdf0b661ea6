/** The failure hunter: it runs seeded random scenarios until one fails, and shrinks that one. */
@NullMarked
package synclab.runner.explore;

import org.jspecify.annotations.NullMarked;
