/** The TCP-like transport: one reliable stream of bytes, with a congestion window. */
@NullMarked
package synclab.net.internal.transport.tcp;

import org.jspecify.annotations.NullMarked;
