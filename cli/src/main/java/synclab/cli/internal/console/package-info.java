/** Text in the user's terminal: the streams, tables, wrapped paragraphs, progress, Ctrl+C and the exit codes. */
@NullMarked
package synclab.cli.internal.console;

import org.jspecify.annotations.NullMarked;
