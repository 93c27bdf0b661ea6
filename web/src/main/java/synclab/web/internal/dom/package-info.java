/** The page's small toolkit: elements, and what the browser offers around them. Text only ever goes in as text. */
@NullMarked
package synclab.web.internal.dom;

import org.jspecify.annotations.NullMarked;
