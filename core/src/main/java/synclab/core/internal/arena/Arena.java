package synclab.core.internal.arena;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import synclab.core.game.Buttons;
import synclab.core.game.Fixed;
import synclab.core.game.GameSetting;
import synclab.core.game.Kind;
import synclab.core.game.Playable;
import synclab.core.game.Thing;

/**
 * A shooter seen from above, with walls, health and respawns. {@link Kinds} lists what is in it, and the rules are in
 * {@link Fighters}, {@link Weapons} and {@link Kits}.
 */
public final class Arena implements Playable.WithBot<ArenaState>, Playable.WithAimedShots<ArenaState> {
    private static final GameSetting SPEED =
            new GameSetting("speed", 0, 500, 200, "How far one input moves a fighter, in thousandths of a cell.");
    private static final GameSetting LAYOUT = new GameSetting(
            "layout", 0, 2, 0, "0 has four walls and three kits, 1 a single wall to peek round, and 2 one kit alone.");
    private static final GameSetting START_HEALTH = new GameSetting(
            "start_health", 1, Kinds.FULL_HEALTH, Kinds.FULL_HEALTH, "The health that each life begins with.");

    public static final Arena STANDARD = new Arena(new TreeMap<>());

    /** An effect stays this long, so that a client hears of it even if several snapshots in a row are lost. */
    static final int EFFECT_TICKS = 12;

    private final Layout layout;
    private final Fighters fighters;
    private final Weapons weapons;
    private final ArenaBot bot;

    private Arena(Map<String, Integer> settings) {
        this.layout = Layout.ALL.get(valueOf(LAYOUT, settings));
        this.fighters = new Fighters(layout, valueOf(SPEED, settings), valueOf(START_HEALTH, settings));
        this.weapons = new Weapons(layout);
        this.bot = new ArenaBot(layout, fighters.speed());
    }

    @Override
    public List<Kind> kinds() {
        return Kinds.ALL;
    }

    @Override
    public ArenaState start(int players, long seed) {
        ArenaState state = Kits.lay(new ArenaState(List.of()), layout);
        for (int player = 1; player <= players; player++) {
            state = fighters.enter(state, player);
        }
        return state;
    }

    @Override
    public ArenaState act(ArenaState state, int player, int input) {
        Thing fighter = state.find(player).orElseThrow();
        return Fighters.isAlive(fighter)
                ? weapons.use(state, fighters.walk(fighter, input), input)
                : state.with(fighters.lieDown(fighter));
    }

    @Override
    public ArenaState advance(ArenaState state) {
        List<Thing> aged = state.things().stream()
                .map(thing -> thing.kind().isEffect() ? Fighters.plus(thing, "age", 1) : thing)
                .filter(thing -> !thing.kind().isEffect() || thing.get("age") <= EFFECT_TICKS)
                .toList();
        return Kits.tick(weapons.flyRockets(new ArenaState(aged)));
    }

    @Override
    public List<Thing> things(ArenaState state) {
        return state.things();
    }

    @Override
    public ArenaState assemble(List<Thing> things, ArenaState start) {
        return new ArenaState(things);
    }

    @Override
    public boolean fires(ArenaState state, int player, int input) {
        return Buttons.holds(input, Buttons.FIRE)
                && state.find(player).filter(Weapons::isReady).isPresent();
    }

    @Override
    public OptionalInt target(ArenaState seen, int shooter, int input) {
        return weapons.target(seen, seen.find(shooter).orElseThrow()).stream()
                .mapToInt(Thing::id)
                .findFirst();
    }

    @Override
    public ArenaState hit(ArenaState state, int shooter, int target) {
        return weapons.hit(state, state.find(shooter).orElseThrow(), target);
    }

    @Override
    public boolean isInCover(ArenaState state, int shooter, int target) {
        return !layout.isClear(
                state.find(shooter).orElseThrow(), state.find(target).orElseThrow());
    }

    @Override
    public int bot(ArenaState seen, int player, int number, long luck) {
        return bot.input(seen, seen.find(player).orElseThrow(), number, luck);
    }

    @Override
    public ArenaState leave(ArenaState state, int player) {
        return state.without(player);
    }

    @Override
    public ArenaState join(ArenaState state, int player) {
        return fighters.enter(state, player);
    }

    @Override
    public boolean copesWithMissingThings() {
        return true;
    }

    @Override
    public Optional<String> brokenRule(ArenaState state) {
        return state.things().stream()
                .flatMap(thing -> faultOf(thing, state).map(fault -> thing + " " + fault).stream())
                .findFirst();
    }

    @Override
    public int width() {
        return Layout.WIDTH / Fixed.ONE;
    }

    @Override
    public int height() {
        return Layout.HEIGHT / Fixed.ONE;
    }

    @Override
    public List<Thing> scenery() {
        return layout.walls().stream().map(Wall::asScenery).toList();
    }

    @Override
    public List<GameSetting> settings() {
        return List.of(SPEED, LAYOUT, START_HEALTH);
    }

    @Override
    public Arena with(Map<String, Integer> settings) {
        return new Arena(settings);
    }

    private Optional<String> faultOf(Thing thing, ArenaState state) {
        boolean fighter = thing.is(Kinds.FIGHTER);
        if (!layout.hasRoom(thing.x(), thing.y(), fighter ? Kinds.FIGHTER_RADIUS : 0)) {
            return Optional.of("is in a wall");
        }
        if (fighter && thing.get("health") != Fixed.clamp(thing.get("health"), 0, Kinds.FULL_HEALTH)) {
            return Optional.of("has an impossible health");
        }
        if (fighter && Fighters.isAlive(thing) == (thing.get("down") > 0)) {
            return Optional.of("must wait to respawn if it is dead, and only then");
        }
        if (thing.is(Kinds.PAD) && state.find(Ids.kitOn(thing.id())).isPresent() == (thing.get("wait") > 0)) {
            return Optional.of("must wait for a kit if it has none, and only then");
        }
        return Optional.empty();
    }

    private static int valueOf(GameSetting setting, Map<String, Integer> settings) {
        return settings.getOrDefault(setting.name(), setting.defaultValue());
    }
}
