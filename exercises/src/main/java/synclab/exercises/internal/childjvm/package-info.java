/** The program that runs inside a child JVM. It compiles or loads a student's classes, and answers calls to them. */
@NullMarked
package synclab.exercises.internal.childjvm;

import org.jspecify.annotations.NullMarked;
