/** What the grader and a child JVM say to each other, and how it is written as bytes. Both JVMs load these classes. */
@NullMarked
package synclab.exercises.internal.pipe;

import org.jspecify.annotations.NullMarked;
