/** What to do when a file cannot be replaced, so that neither the old contents nor the new are lost. */
@NullMarked
package synclab.runner.internal.files;

import org.jspecify.annotations.NullMarked;
