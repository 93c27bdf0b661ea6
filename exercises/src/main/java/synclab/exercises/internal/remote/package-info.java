/** The grader's end of the pipe. It starts and ends a child JVM, sends it calls, and holds each call to the limits. */
@NullMarked
package synclab.exercises.internal.remote;

import org.jspecify.annotations.NullMarked;
