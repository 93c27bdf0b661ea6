/** What lockstep peers say and report when they repair a desync, admit a latecomer or change hosts. */
@NullMarked
package synclab.core.internal.recovery;

import org.jspecify.annotations.NullMarked;
