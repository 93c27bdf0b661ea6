/** The flags that commands in several packages share, each with its checks. */
@NullMarked
package synclab.cli.internal.options;

import org.jspecify.annotations.NullMarked;
