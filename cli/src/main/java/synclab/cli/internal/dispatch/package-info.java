/**
 * Picks the command that the arguments name, runs it, and reports any error. A new command is added to
 * {@code Commands}.
 */
@NullMarked
package synclab.cli.internal.dispatch;

import org.jspecify.annotations.NullMarked;
