/** Runs a scenario and keeps its trace in a form that can be looked up by time. Nothing here draws. */
@NullMarked
package synclab.ui.internal.recording;

import org.jspecify.annotations.NullMarked;
