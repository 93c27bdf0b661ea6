/** Virtual time: the queue of events, and the timers and rate limits that count in it. */
@NullMarked
package synclab.net.internal.time;

import org.jspecify.annotations.NullMarked;
