/** Turns key presses, which happen at any time, into the inputs that an engine asks for tick by tick. */
@NullMarked
package synclab.runner.internal.keys;

import org.jspecify.annotations.NullMarked;
