/** Play: a round against a bot or a friend, with keys or thumbs, and its debrief. */
@NullMarked
package synclab.web.internal.play;

import org.jspecify.annotations.NullMarked;
