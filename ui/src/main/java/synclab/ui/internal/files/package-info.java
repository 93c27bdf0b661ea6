/** Asks the user which file to open or save, and explains a save that failed. */
@NullMarked
package synclab.ui.internal.files;

import org.jspecify.annotations.NullMarked;
