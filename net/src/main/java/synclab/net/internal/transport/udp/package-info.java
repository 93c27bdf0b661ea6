/**
 * The transports that deal in whole datagrams: UDP with its ten channels, and the KCP-like stream, which works as one
 * reliable channel does.
 */
@NullMarked
package synclab.net.internal.transport.udp;

import org.jspecify.annotations.NullMarked;
