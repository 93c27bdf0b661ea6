package synclab.runner.internal.effects;

import java.util.List;
import synclab.core.internal.EventType;

/** The trace's events about things on a screen. {@code kind} is a place in the game's list of kinds, from 1. */
public final class ThingEvents {
    /** {@code guessed} is 1 if the effect was not yet confirmed when it was shown, and otherwise 0. */
    public static final EventType EFFECT_SHOWN = new EventType("effect_shown", List.of("thing", "kind", "guessed"));

    public static final EventType EFFECT_CONFIRMED =
            new EventType("effect_confirmed", List.of("thing", "kind", "guessed", "after_ms"));
    public static final EventType EFFECT_TAKEN_BACK =
            new EventType("effect_taken_back", List.of("thing", "kind", "after_ms"));

    public static final EventType SPAWN_PREDICTED = new EventType("spawn_predicted", List.of("thing", "kind"));
    public static final EventType SPAWN_HANDED_OVER =
            new EventType("spawn_handed_over", List.of("thing", "kind", "after_ms"));
    public static final EventType SPAWN_TAKEN_BACK =
            new EventType("spawn_taken_back", List.of("thing", "kind", "after_ms"));

    /** This screen has just got sight of the {@code peeker}, whose own has had sight of this player for that long. */
    public static final EventType PEEKED = new EventType("peeked", List.of("peeker", "advantage_ms"));

    private ThingEvents() {}
}
