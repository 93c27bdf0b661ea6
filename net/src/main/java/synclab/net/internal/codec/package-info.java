/** The codecs besides the compact one: JSON and Protocol Buffers, which share one schema, and deflate. */
@NullMarked
package synclab.net.internal.codec;

import org.jspecify.annotations.NullMarked;
