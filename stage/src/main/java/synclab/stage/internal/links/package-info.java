/** Links: what the part of an address after its # says, and the scenario that it stands for. A link comes from a stranger, so it has limits and can read no file. */
@NullMarked
package synclab.stage.internal.links;

import org.jspecify.annotations.NullMarked;
