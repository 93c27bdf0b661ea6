/** Who plays in which frames, and the tables that hold their inputs. */
@NullMarked
package synclab.lockstep.internal.roster;

import org.jspecify.annotations.NullMarked;
