/** Reads what students hand in: archives, text encodings, Java outlines, and the names that course sites give to files. */
@NullMarked
package synclab.exercises.internal.submissions;

import org.jspecify.annotations.NullMarked;
