/**
 * Errors as data: a code, its arguments and the place in the user's input. A {@code BadInput} carries one, so that the
 * dashboard can say it in another language and no code has to read an error's text.
 */
@NullMarked
package synclab.runner.internal.errors;

import org.jspecify.annotations.NullMarked;
