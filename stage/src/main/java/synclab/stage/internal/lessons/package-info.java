/** Takes a student through a lesson, in the window or the page: what it shows, what it says, and how far they have got. */
@NullMarked
package synclab.stage.internal.lessons;

import org.jspecify.annotations.NullMarked;
