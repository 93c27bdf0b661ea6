/** Builds what an instructor gives out: a copy of SyncLab without the answers, a workspace's READMEs, and the zip that holds them. */
@NullMarked
package synclab.exercises.internal.handout;

import org.jspecify.annotations.NullMarked;
