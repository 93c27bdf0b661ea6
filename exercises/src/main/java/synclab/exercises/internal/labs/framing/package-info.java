/** Lab 8: a packet format with a CRC, over datagrams and streams. */
@NullMarked
package synclab.exercises.internal.labs.framing;

import org.jspecify.annotations.NullMarked;
