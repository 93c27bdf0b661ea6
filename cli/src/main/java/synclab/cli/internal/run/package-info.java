/** The commands that list, run or show one scenario, lesson or replay, headless or in the dashboard. */
@NullMarked
package synclab.cli.internal.run;

import org.jspecify.annotations.NullMarked;
