/** The page as a whole: it opens the screen that the address asks for, and keeps the address up to date. */
@NullMarked
package synclab.web.internal.page;

import org.jspecify.annotations.NullMarked;
