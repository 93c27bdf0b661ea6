/** The text around the stage: messages in the user's language, numbers with their units, and the reasons for a refusal. */
@NullMarked
package synclab.stage.internal.messages;

import org.jspecify.annotations.NullMarked;
