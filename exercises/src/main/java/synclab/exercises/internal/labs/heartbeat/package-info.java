/** Lab 10: sending heartbeats, and noticing that a peer has gone. */
@NullMarked
package synclab.exercises.internal.labs.heartbeat;

import org.jspecify.annotations.NullMarked;
