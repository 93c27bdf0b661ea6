package synclab.core.internal.engine;

import org.jspecify.annotations.Nullable;

/** A game threw, or broke the contract of {@link synclab.core.game.Playable}. The run ends there, and fails. */
public final class GameFault extends RuntimeException {
    public GameFault(String message) {
        this(message, null);
    }

    public GameFault(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
