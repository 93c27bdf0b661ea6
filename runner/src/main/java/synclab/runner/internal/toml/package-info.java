/** Reads TOML as people type and save it, for both scenarios and lessons. It knows nothing of their keys. */
@NullMarked
package synclab.runner.internal.toml;

import org.jspecify.annotations.NullMarked;
