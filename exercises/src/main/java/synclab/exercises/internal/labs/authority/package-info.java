/** Lab 7: a server's checks against cheats. */
@NullMarked
package synclab.exercises.internal.labs.authority;

import org.jspecify.annotations.NullMarked;
