/** Gets text past Windows' code pages unharmed: from the command line, and to the console. */
@NullMarked
package synclab.cli.internal.windows;

import org.jspecify.annotations.NullMarked;
