/** The guided lessons and the glossary. */
@NullMarked
package synclab.ui.internal.lessons;

import org.jspecify.annotations.NullMarked;
