/** What the rest of SyncLab needs to know about each setting, beyond what the released {@code Setting} tells. */
@NullMarked
package synclab.runner.internal.settings;

import org.jspecify.annotations.NullMarked;
