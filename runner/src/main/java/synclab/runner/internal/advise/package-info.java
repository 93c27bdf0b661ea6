/** How the adviser measures a design: it turns the design into scenarios, and runs them. */
@NullMarked
package synclab.runner.internal.advise;

import org.jspecify.annotations.NullMarked;
