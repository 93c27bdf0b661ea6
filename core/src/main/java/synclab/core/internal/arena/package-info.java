/** Arena, the built-in shooter. Start at {@link synclab.core.internal.arena.Arena}. It uses only the public contract. */
@NullMarked
package synclab.core.internal.arena;

import org.jspecify.annotations.NullMarked;
