/** What every screen of the page is, and what it is given. */
@NullMarked
package synclab.web.internal.screen;

import org.jspecify.annotations.NullMarked;
