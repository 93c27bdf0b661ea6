/** A round that people play against each other or a bot: its clock, score and screens, and the debrief after it. */
@NullMarked
package synclab.stage.internal.play;

import org.jspecify.annotations.NullMarked;
