/** What the rest of SyncLab needs to know about settings, beyond what the released classes tell: how each is declared,
 * and a scenario as tables that can be edited. */
@NullMarked
package synclab.runner.internal.settings;

import org.jspecify.annotations.NullMarked;
