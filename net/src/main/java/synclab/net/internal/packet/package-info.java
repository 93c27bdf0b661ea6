/**
 * The layout in bytes of every packet of a connection, and what works on those bytes: framing, signing, cutting
 * messages into pieces and joining them, and labelling fields for the packet inspector.
 */
@NullMarked
package synclab.net.internal.packet;

import org.jspecify.annotations.NullMarked;
