/** The results of the runs: the scoreboard, the list of events, and the grader's verdict on a lab. */
@NullMarked
package synclab.ui.internal.results;

import org.jspecify.annotations.NullMarked;
