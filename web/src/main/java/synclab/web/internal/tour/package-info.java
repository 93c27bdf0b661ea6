/** The tour in HTML. Its steps, goals and words are the stage module's. */
@NullMarked
package synclab.web.internal.tour;

import org.jspecify.annotations.NullMarked;
