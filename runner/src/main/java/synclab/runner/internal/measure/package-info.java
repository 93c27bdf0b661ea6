/** Listens to a run's nodes and packets, and turns what they report into metrics, the digest and the trace. */
@NullMarked
package synclab.runner.internal.measure;

import org.jspecify.annotations.NullMarked;
