/** The choice of how game messages become bytes: compact binary, JSON or Protocol Buffers, with or without deflate. */
@NullMarked
package synclab.net.codec;

import org.jspecify.annotations.NullMarked;
