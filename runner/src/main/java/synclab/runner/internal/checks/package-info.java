/** The kinds of check that a run can pass or fail. */
@NullMarked
package synclab.runner.internal.checks;

import org.jspecify.annotations.NullMarked;
