/** Keeps a trace's events so that they can be looked up by machine, kind and time. */
@NullMarked
package synclab.stage.internal.tracks;

import org.jspecify.annotations.NullMarked;
