/** What all transports share: their interface, the round-trip timer, and the meter of head-of-line blocking. */
@NullMarked
package synclab.net.internal.transport;

import org.jspecify.annotations.NullMarked;
