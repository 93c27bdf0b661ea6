/** What every lab folder has, whatever its kind: its files, its lab.toml and its checks. */
@NullMarked
package synclab.exercises.internal.ownlabs.folder;

import org.jspecify.annotations.NullMarked;
