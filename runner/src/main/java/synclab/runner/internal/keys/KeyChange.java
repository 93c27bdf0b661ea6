package synclab.runner.internal.keys;

import synclab.core.game.Buttons;

/** From this millisecond on, these packed {@link Buttons} are down, and no others. */
public record KeyChange(long millis, int buttons) {}
