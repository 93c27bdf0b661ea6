/**
 * Finds out what this machine has, such as a display and JavaFX. {@code doctor} lists it, and the commands that open
 * a window ask first.
 */
@NullMarked
package synclab.cli.internal.doctor;

import org.jspecify.annotations.NullMarked;
