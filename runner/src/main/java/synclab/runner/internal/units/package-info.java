/** The units that metrics and settings are counted in. */
@NullMarked
package synclab.runner.internal.units;

import org.jspecify.annotations.NullMarked;
