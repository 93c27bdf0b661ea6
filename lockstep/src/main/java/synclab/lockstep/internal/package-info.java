/** What the runner needs of these engines beyond their released types. */
@NullMarked
package synclab.lockstep.internal;

import org.jspecify.annotations.NullMarked;
