/** Runs a scenario for the stage, and says what each machine and the wire held at any moment. Nothing here draws. */
@NullMarked
package synclab.stage.internal.recording;

import org.jspecify.annotations.NullMarked;
