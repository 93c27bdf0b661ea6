/** Turns what a person does at the keyboard into the inputs of a scenario. */
@NullMarked
package synclab.stage.internal.keys;

import org.jspecify.annotations.NullMarked;
