/** {@code host} and {@code join}, which play a real game over UDP. */
@NullMarked
package synclab.cli.internal.live;

import org.jspecify.annotations.NullMarked;
