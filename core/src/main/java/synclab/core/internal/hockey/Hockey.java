package synclab.core.internal.hockey;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import synclab.core.game.Fixed;
import synclab.core.game.GameSetting;
import synclab.core.game.Kind;
import synclab.core.game.Playable;
import synclab.core.game.Thing;

/**
 * Air hockey for two. A {@link Paddle} moves only in {@link #act}, and the {@link Puck} only in {@link #advance}. So a
 * client that predicts only itself is never wrong about its paddle, and always late about the puck.
 *
 * @param speed the paddles' top speed, in percent of the standard
 * @param puckSpeed likewise for the puck
 * @param ticksPerSecond turns speeds and times into steps and ticks
 */
public record Hockey(int speed, int puckSpeed, int ticksPerSecond) implements Playable.WithBot<Rally> {
    // At the ends of these ranges a paddle goes 600 in a tick. That is under Puck.TOUCH, so it cannot jump the puck.
    private static final GameSetting SPEED =
            new GameSetting("speed", 0, 200, 100, "The paddles' top speed, in percent of 6 cells a second.");
    private static final GameSetting PUCK_SPEED =
            new GameSetting("puck_speed", 25, 200, 100, "The puck's top speed, in percent of 12 cells a second.");
    private static final GameSetting TICKS_PER_SECOND = new GameSetting(
            "ticks_per_second", 20, 240, 20, "How many ticks the game takes for a second. Match it to the tick rate.");

    public static final Hockey STANDARD =
            new Hockey(SPEED.defaultValue(), PUCK_SPEED.defaultValue(), TICKS_PER_SECOND.defaultValue());

    /** The puck moves in slices of a tick, at least this many a second, so that it never skips past a paddle's rim. */
    private static final int SLICES_PER_SECOND = 200;

    /** As at a real table, a player who keeps the puck this long loses it. So it cannot be stuck anywhere for good. */
    private static final int LONGEST_HOLD_SECONDS = 7;

    @Override
    public List<Kind> kinds() {
        return List.of(Paddle.KIND, Rally.SCORE, Puck.KIND, Goal.KIND);
    }

    @Override
    public Rally start(int players, long seed) {
        return new Rally(
                seed,
                List.of(Paddle.atHome(1), Paddle.atHome(2)),
                List.of(0, 0),
                Puck.served(1, seed % 2 == 0 ? 2 : 1, seed, topPuckSpeed()),
                List.of());
    }

    @Override
    public Rally act(Rally rally, int player, int input) {
        return rally.with(rally.paddle(player).steered(input, topPaddleSpeed(), ticksPerSecond));
    }

    @Override
    public Rally advance(Rally before) {
        Rally rally = before.withOlderGoals();
        Puck puck = rally.puck();
        int slices = (SLICES_PER_SECOND + ticksPerSecond - 1) / ticksPerSecond;
        for (int slice = 0; slice < slices; slice++) {
            puck = puck.slid(slice, slices, ticksPerSecond)
                    .bouncedOff(rally.paddle(1), topPuckSpeed())
                    .bouncedOff(rally.paddle(2), topPuckSpeed());
            if (puck.isInAGoal()) {
                return afterGoal(rally, puck.bouncedOffWalls().place());
            }
            puck = puck.bouncedOffWalls();
        }
        puck = puck.heldOneTickMore();
        return puck.heldTicks() < LONGEST_HOLD_SECONDS * ticksPerSecond
                ? rally.with(puck)
                : servedTo(Table.opponentOf(puck.holder()), rally);
    }

    @Override
    public List<Thing> things(Rally rally) {
        return rally.toThings();
    }

    @Override
    public Rally assemble(List<Thing> things, Rally start) {
        Rally rally = start;
        for (Thing thing : things) {
            rally = rally.with(thing);
        }
        return rally;
    }

    /** The paddle stays on the table. It must stop, or it would go on striking the puck as if it moved. */
    @Override
    public Rally leave(Rally rally, int player) {
        return rally.with(rally.paddle(player).stopped());
    }

    @Override
    public int bot(Rally seen, int player, int number, long luck) {
        return HockeyBot.of(seen, player, luck, topPaddleSpeed()).input();
    }

    @Override
    public Optional<String> brokenRule(Rally rally) {
        Puck puck = rally.puck();
        if (!puck.isOnTheTable()) {
            return Optional.of("the puck is off the table");
        } else if (isFasterThan(topPuckSpeed(), puck.velocity())) {
            return Optional.of("the puck is over its top speed");
        } else if (rally.score(1) + rally.score(2) >= puck.serve()) {
            return Optional.of("there are more goals than serves that have ended");
        } else if (rally.goals().stream().anyMatch(goal -> goal.number() > rally.score(goal.scorer()))) {
            return Optional.of("a goal is shown that the score does not count");
        }
        return rally.paddles().stream()
                .filter(paddle -> !paddle.isInOwnHalf())
                .findFirst()
                .map(paddle -> "player " + paddle.player() + "'s paddle is outside its half");
    }

    @Override
    public List<Thing> scenery() {
        return Table.MARKINGS;
    }

    @Override
    public int width() {
        return Table.WIDTH / Fixed.ONE;
    }

    @Override
    public int height() {
        return Table.HEIGHT / Fixed.ONE;
    }

    @Override
    public int minPlayers() {
        return 2;
    }

    @Override
    public int maxPlayers() {
        return 2;
    }

    @Override
    public List<GameSetting> settings() {
        return List.of(SPEED, PUCK_SPEED, TICKS_PER_SECOND);
    }

    @Override
    public Hockey with(Map<String, Integer> settings) {
        return new Hockey(
                settings.getOrDefault(SPEED.name(), speed),
                settings.getOrDefault(PUCK_SPEED.name(), puckSpeed),
                settings.getOrDefault(TICKS_PER_SECOND.name(), ticksPerSecond));
    }

    private Rally afterGoal(Rally rally, Vector2 place) {
        int beaten = Table.ownerOf(place);
        int scorer = Table.opponentOf(beaten);
        int score = rally.score(scorer) + 1;
        return servedTo(beaten, rally.withScore(scorer, score).with(new Goal(scorer, score, place, ticksPerSecond)));
    }

    private Rally servedTo(int receiver, Rally rally) {
        return rally.with(Puck.served(rally.puck().serve() + 1, receiver, rally.seed(), topPuckSpeed()));
    }

    private int topPaddleSpeed() {
        return Fixed.scale(Paddle.TOP_SPEED, speed, 100);
    }

    private int topPuckSpeed() {
        return Fixed.scale(Puck.TOP_SPEED, puckSpeed, 100);
    }

    /** Lengths are rounded down, so a velocity that was cut to the limit can be one over it. */
    private static boolean isFasterThan(int limit, Vector2 velocity) {
        return velocity.length() > limit + 1;
    }
}
