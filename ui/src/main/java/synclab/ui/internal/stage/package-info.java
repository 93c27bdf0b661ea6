/** The first screen: each engine's two machines, with the packets between them. The stage module decides what is drawn. */
@NullMarked
package synclab.ui.internal.stage;

import org.jspecify.annotations.NullMarked;
