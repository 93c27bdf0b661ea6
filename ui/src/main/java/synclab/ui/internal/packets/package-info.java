/** The timeline of packets under each engine, and the inspector that opens one of them. */
@NullMarked
package synclab.ui.internal.packets;

import org.jspecify.annotations.NullMarked;
