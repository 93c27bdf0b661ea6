/**
 * The simulated network as other modules see it: virtual time, machines, their settings, what they report, and the
 * parts that a lab can replace. The workings are under {@code internal}.
 */
@NullMarked
package synclab.net;

import org.jspecify.annotations.NullMarked;
