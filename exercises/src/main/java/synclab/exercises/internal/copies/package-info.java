/** Notes on answers that are verbatim copies, and the folders that JPlag reads to find looser ones. */
@NullMarked
package synclab.exercises.internal.copies;

import org.jspecify.annotations.NullMarked;
