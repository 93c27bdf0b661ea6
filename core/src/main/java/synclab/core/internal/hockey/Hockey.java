package synclab.core.internal.hockey;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import synclab.core.game.Buttons;
import synclab.core.game.Fixed;
import synclab.core.game.GameSetting;
import synclab.core.game.Kind;
import synclab.core.game.Playable;
import synclab.core.game.Thing;

/**
 * Air hockey for two. Player 1 defends the left goal. Its state is simply its things: both paddles, then the puck.
 *
 * @param speed what a held key adds to a paddle's velocity in each tick
 */
public record Hockey(int speed) implements Playable.WithBot<List<Thing>> {
    public static final Hockey STANDARD = new Hockey(90);

    private static final int WIDTH = 12_000;
    private static final int HEIGHT = 8000;
    private static final int GOAL_HALF_WIDTH = 1500;
    private static final int PADDLE_RADIUS = 550;
    private static final int PUCK_RADIUS = 300;
    private static final int FASTEST_PUCK = 500;
    private static final int PUCK_ID = 100;

    private static final Kind PADDLE = Kind.named("paddle", "vx", "vy", "score").disc(PADDLE_RADIUS);
    private static final Kind PUCK =
            Kind.named("puck", "vx", "vy", "serves").disc(PUCK_RADIUS).jumpsWhen("serves");

    @Override
    public List<Kind> kinds() {
        return List.of(PADDLE, PUCK);
    }

    @Override
    public List<Thing> start(int players, long seed) {
        return List.of(
                PADDLE.at(1, 2000, HEIGHT / 2, 0, 0, 0), PADDLE.at(2, WIDTH - 2000, HEIGHT / 2, 0, 0, 0), serve(0, 1));
    }

    @Override
    public List<Thing> act(List<Thing> state, int player, int input) {
        Thing paddle = state.get(player - 1);
        int vx = Fixed.multiply(paddle.get("vx") + speed * Buttons.x(input), 750);
        int vy = Fixed.multiply(paddle.get("vy") + speed * Buttons.y(input), 750);
        int left = player == 1 ? 0 : WIDTH / 2;
        int x = Fixed.clamp(paddle.x() + vx, left + PADDLE_RADIUS, left + WIDTH / 2 - PADDLE_RADIUS);
        int y = Fixed.clamp(paddle.y() + vy, PADDLE_RADIUS, HEIGHT - PADDLE_RADIUS);
        return with(state, player - 1, PADDLE.at(player, x, y, x - paddle.x(), y - paddle.y(), paddle.get("score")));
    }

    @Override
    public List<Thing> advance(List<Thing> state) {
        Thing puck = bounce(bounce(state.get(2), state.get(0)), state.get(1));
        int vx = puck.get("vx");
        int vy = puck.get("vy");
        int x = puck.x() + vx;
        int y = puck.y() + vy;
        boolean atEnd = x < PUCK_RADIUS || x > WIDTH - PUCK_RADIUS;
        if (atEnd && Math.abs(y - HEIGHT / 2) < GOAL_HALF_WIDTH) {
            Thing scorer = state.get(x < PUCK_RADIUS ? 1 : 0);
            List<Thing> scored = with(state, scorer.id() - 1, scorer.with("score", scorer.get("score") + 1));
            return with(scored, 2, serve(puck.get("serves") + 1, 3 - scorer.id()));
        }
        boolean atSide = y < PUCK_RADIUS || y > HEIGHT - PUCK_RADIUS;
        return with(
                state,
                2,
                puck.at(
                                Fixed.clamp(x, PUCK_RADIUS, WIDTH - PUCK_RADIUS),
                                Fixed.clamp(y, PUCK_RADIUS, HEIGHT - PUCK_RADIUS))
                        .with("vx", Fixed.multiply(atEnd ? -vx : vx, 995))
                        .with("vy", Fixed.multiply(atSide ? -vy : vy, 995)));
    }

    @Override
    public List<Thing> things(List<Thing> state) {
        return state;
    }

    @Override
    public List<Thing> assemble(List<Thing> things, List<Thing> start) {
        return things;
    }

    @Override
    public int bot(List<Thing> seen, int player, int number, long luck) {
        Thing paddle = seen.get(player - 1);
        Thing puck = seen.get(2);
        int behind = player == 1 ? -PADDLE_RADIUS : PADDLE_RADIUS;
        return Buttons.toward((puck.x() + behind - paddle.x()) / 200, (puck.y() - paddle.y()) / 200);
    }

    @Override
    public int width() {
        return WIDTH / Fixed.ONE;
    }

    @Override
    public int height() {
        return HEIGHT / Fixed.ONE;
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
        return List.of(new GameSetting("speed", 0, 200, STANDARD.speed, "How hard a held key pushes a paddle."));
    }

    @Override
    public Hockey with(Map<String, Integer> settings) {
        return new Hockey(settings.getOrDefault("speed", speed));
    }

    private static Thing serve(int serves, int toPlayer) {
        return PUCK.at(PUCK_ID, WIDTH / 2, HEIGHT / 2, toPlayer == 1 ? -80 : 80, 30, serves);
    }

    private static Thing bounce(Thing puck, Thing paddle) {
        int dx = puck.x() - paddle.x();
        int dy = puck.y() - paddle.y();
        int distance = Math.max(1, Fixed.length(dx, dy));
        int closing = ((paddle.get("vx") - puck.get("vx")) * dx + (paddle.get("vy") - puck.get("vy")) * dy) / distance;
        if (distance > PADDLE_RADIUS + PUCK_RADIUS || closing <= 0) {
            return puck;
        }
        int vx = puck.get("vx") + 2 * closing * dx / distance;
        int vy = puck.get("vy") + 2 * closing * dy / distance;
        int excess = Math.max(FASTEST_PUCK, Fixed.length(vx, vy));
        return puck.with("vx", vx * FASTEST_PUCK / excess).with("vy", vy * FASTEST_PUCK / excess);
    }

    private static List<Thing> with(List<Thing> state, int index, Thing thing) {
        List<Thing> changed = new ArrayList<>(state);
        changed.set(index, thing);
        return List.copyOf(changed);
    }
}
