/** Real UDP sockets, the lobby and the real clock: the only part of the network that does not repeat under a seed. */
@NullMarked
package synclab.net.socket;

import org.jspecify.annotations.NullMarked;
