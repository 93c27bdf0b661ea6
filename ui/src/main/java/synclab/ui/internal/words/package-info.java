/**
 * The dashboard's text: messages in the user's language, numbers with their units, and the reasons for a refused edit.
 */
@NullMarked
package synclab.ui.internal.words;

import org.jspecify.annotations.NullMarked;
