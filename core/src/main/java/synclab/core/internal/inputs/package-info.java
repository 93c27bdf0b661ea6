/** Packed inputs as text, and as the grid game's seven keys. */
@NullMarked
package synclab.core.internal.inputs;

import org.jspecify.annotations.NullMarked;
