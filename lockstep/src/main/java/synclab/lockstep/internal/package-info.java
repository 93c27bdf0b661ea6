/** What every part of these engines shares, and what the runner needs beyond their released types. */
@NullMarked
package synclab.lockstep.internal;

import org.jspecify.annotations.NullMarked;
