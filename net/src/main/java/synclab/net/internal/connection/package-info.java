/**
 * One machine's connections to its peers: handshakes, heartbeats, timeouts, reconnecting and remote calls. This is
 * where a transport and congestion control are put together.
 */
@NullMarked
package synclab.net.internal.connection;

import org.jspecify.annotations.NullMarked;
