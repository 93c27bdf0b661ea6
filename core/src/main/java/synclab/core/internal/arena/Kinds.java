package synclab.core.internal.arena;

import java.util.List;
import synclab.core.game.Kind;

/** Everything that can be in the arena. */
final class Kinds {
    static final int FIGHTER_RADIUS = 400;
    static final int ROCKET_RADIUS = 200;
    static final int KIT_RADIUS = 300;
    static final int FULL_HEALTH = 100;

    /**
     * A player. {@code facing} is in degrees. {@code reload} and {@code down} are the inputs still to come before it
     * may fire, and before it respawns. {@code fired} counts its shots and rockets.
     */
    static final Kind FIGHTER = Kind.named("fighter", "health", "facing", "reload", "down", "respawns", "fired")
            .disc(FIGHTER_RADIUS)
            .jumpsWhen("respawns")
            .facing("facing")
            .withBar("health", FULL_HEALTH)
            .fadedWhile("down");

    /** A player's kills and hits. They are not on the fighter, where every hit would look like a wrong prediction. */
    static final Kind TALLY =
            Kind.named("tally", "owner", "score", "hits").placeless().ownedBy("owner");

    static final Kind ROCKET =
            Kind.named("rocket", "owner", "vx", "vy").disc(ROCKET_RADIUS).ownedBy("owner");

    /** Where kits appear. {@code wait} is the ticks until the next one, and 0 while one lies there. */
    static final Kind PAD =
            Kind.named("pad", "wait", "taken").box(800, 800).outlined().coloured(Kind.Colour.GREY);

    static final Kind KIT = Kind.named("kit").box(500, 500).coloured(Kind.Colour.GREEN);

    // The effects. Each is owned by the player who caused it, and its age is in ticks.

    /** The trail of an aimed shot, from where it was fired to {@code dx} and {@code dy} further on. */
    static final Kind SHOT = Kind.named("shot", "owner", "age", "dx", "dy")
            .line("dx", "dy")
            .effect()
            .ownedBy("owner");

    static final Kind HIT = Kind.named("hit", "owner", "age", "target")
            .disc(800)
            .coloured(Kind.Colour.RED)
            .effect()
            .ownedBy("owner");

    static final Kind PICKUP =
            Kind.named("pickup", "owner", "age").disc(800).effect().ownedBy("owner");

    static final List<Kind> ALL = List.of(FIGHTER, TALLY, PAD, KIT, ROCKET, SHOT, HIT, PICKUP);

    private Kinds() {}
}
