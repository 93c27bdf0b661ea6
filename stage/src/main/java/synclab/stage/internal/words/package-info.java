/** The stage's words, in English and Simplified Chinese. */
@NullMarked
package synclab.stage.internal.words;

import org.jspecify.annotations.NullMarked;
