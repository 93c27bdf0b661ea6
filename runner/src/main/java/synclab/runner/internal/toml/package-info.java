/** Reads TOML as people type and save it, for scenarios, lessons and courses. It knows nothing of their keys. */
@NullMarked
package synclab.runner.internal.toml;

import org.jspecify.annotations.NullMarked;
