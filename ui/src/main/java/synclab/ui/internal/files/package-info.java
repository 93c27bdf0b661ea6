/** Asks the user which file to open or save, explains a save that failed, and keeps progress between starts. */
@NullMarked
package synclab.ui.internal.files;

import org.jspecify.annotations.NullMarked;
