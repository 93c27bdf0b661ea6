/**
 * Congestion control for a whole connection, over any transport: the receiver detects a crowded link, and the sender
 * slows down and holds its engine back.
 */
@NullMarked
package synclab.net.internal.congestion;

import org.jspecify.annotations.NullMarked;
