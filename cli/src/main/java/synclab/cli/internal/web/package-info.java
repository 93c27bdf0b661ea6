/** The {@code web} command: it finds or builds the browser edition, and writes it into a folder. The build runs in other processes, so that nothing here depends on the web module or on TeaVM. */
@NullMarked
package synclab.cli.internal.web;

import org.jspecify.annotations.NullMarked;
