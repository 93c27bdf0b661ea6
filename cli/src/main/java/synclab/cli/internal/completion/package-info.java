/** Tab completion for bash and zsh, made from the commands' own flags. */
@NullMarked
package synclab.cli.internal.completion;

import org.jspecify.annotations.NullMarked;
