/** What a site that was made with {@code --game} adds to the page: guards around the user's game, and a check that it runs here as it does in Java. */
@NullMarked
package synclab.web.internal.owngame;

import org.jspecify.annotations.NullMarked;
