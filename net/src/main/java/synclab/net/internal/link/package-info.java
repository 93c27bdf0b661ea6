/** What happens to a datagram on its way: delay, loss, queueing, damage and tampering. */
@NullMarked
package synclab.net.internal.link;

import org.jspecify.annotations.NullMarked;
