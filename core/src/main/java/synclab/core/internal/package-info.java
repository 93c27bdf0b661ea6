/** Helpers that the engines and the codecs share. */
@NullMarked
package synclab.core.internal;

import org.jspecify.annotations.NullMarked;
