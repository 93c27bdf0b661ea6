import java.util.*;
import synclab.core.Hash;
import synclab.core.game.*;

/** Run into the ball to kick it. Kick it into the ring to score. Places are in thousandths of a cell. */
public class MyGame implements Playable.WithBot<MyGame.State> {
    static final int SIZE = 10_000, MIDDLE = SIZE / 2, RING = 1100, BODY = 400, REACH = 650, SPEED = 170, BALL_ID = 100;

    // What is hashed, sent and drawn. Every thing has an id, an x and a y; these are its other fields.
    static final Kind PLAYER = Kind.named("player", "score").disc(BODY);
    static final Kind BALL = Kind.named("ball", "vx", "vy", "kicker", "serves").disc(250).jumpsWhen("serves");

    // The whole game. A method never changes a state: it returns a new one.
    record Player(int x, int y, int score) {}
    record Ball(int x, int y, int vx, int vy, int kicker, int serves) {}
    record State(long seed, List<Player> players, Ball ball) {}

    @Override public List<Kind> kinds() { return List.of(PLAYER, BALL); }
    @Override public int maxPlayers() { return 8; }

    @Override public List<Thing> scenery() {
        return List.of(Kind.named("ring").disc(RING).outlined().coloured(Kind.Colour.GOLD).at(0, MIDDLE, MIDDLE));
    }

    @Override public State start(int count, long seed) {
        List<Player> players = new ArrayList<>();
        for (int i = 1; i <= count; i++) players.add(new Player(i * SIZE / (count + 1), SIZE - 500, 0));
        return new State(seed, players, serve(seed, 0));
    }

    /** Chance comes from the seed and a counter, so every machine draws the same. */
    static Ball serve(long seed, int serves) {
        int angle = Hash.pick(Hash.of(seed, serves), 360);
        return new Ball(MIDDLE + 3 * Fixed.cos(angle), MIDDLE + 3 * Fixed.sin(angle), 0, 0, 0, serves);
    }

    /** One input of one player. Players count from 1, and move only here. */
    @Override public State act(State state, int player, int input) {
        Player me = state.players().get(player - 1);
        int x = Fixed.clamp(me.x() + SPEED * Buttons.x(input), BODY, SIZE - BODY);
        int y = Fixed.clamp(me.y() + SPEED * Buttons.y(input), BODY, SIZE - BODY);
        Ball ball = state.ball();
        int dx = ball.x() - x, dy = ball.y() - y, distance = Fixed.length(dx, dy);
        if (distance > 0 && distance < REACH) {
            int kick = Buttons.holds(input, Buttons.FIRE) ? 550 : 300;
            ball = new Ball(ball.x(), ball.y(), kick * dx / distance, kick * dy / distance, player, ball.serves());
        }
        return with(state, player, new Player(x, y, me.score()), ball);
    }

    /** What nobody steers, once a tick: the ball rolls, bounces and scores. */
    @Override public State advance(State state) {
        Ball b = state.ball();
        int x = Fixed.clamp(b.x() + b.vx(), REACH, SIZE - REACH), y = Fixed.clamp(b.y() + b.vy(), REACH, SIZE - REACH);
        if (b.kicker() > 0 && Fixed.length(x - MIDDLE, y - MIDDLE) < RING) {
            Player p = state.players().get(b.kicker() - 1);
            Ball next = serve(state.seed(), b.serves() + 1);
            return with(state, b.kicker(), new Player(p.x(), p.y(), p.score() + 1), next);
        }
        int vx = Fixed.multiply(x == b.x() + b.vx() ? b.vx() : -b.vx(), 930);
        int vy = Fixed.multiply(y == b.y() + b.vy() ? b.vy() : -b.vy(), 930);
        return new State(state.seed(), state.players(), new Ball(x, y, vx, vy, b.kicker(), b.serves()));
    }

    static State with(State state, int player, Player changed, Ball ball) {
        List<Player> players = new ArrayList<>(state.players());
        players.set(player - 1, changed);
        return new State(state.seed(), players, ball);
    }

    /** Every number that can change. A player's id is the player's number. */
    @Override public List<Thing> things(State state) {
        List<Thing> things = new ArrayList<>();
        for (Player p : state.players()) things.add(PLAYER.at(things.size() + 1, p.x(), p.y(), p.score()));
        Ball b = state.ball();
        things.add(BALL.at(BALL_ID, b.x(), b.y(), b.vx(), b.vy(), b.kicker(), b.serves()));
        return things;
    }

    /** Undoes things(). They come in order of id, and what never changes comes from the start. */
    @Override public State assemble(List<Thing> things, State start) {
        List<Player> players = new ArrayList<>();
        Ball ball = start.ball();
        for (Thing t : things) {
            if (t.is(PLAYER)) players.add(new Player(t.x(), t.y(), t.get("score")));
            if (t.is(BALL)) ball = new Ball(t.x(), t.y(), t.get("vx"), t.get("vy"), t.get("kicker"), t.get("serves"));
        }
        return new State(start.seed(), players, ball);
    }

    /** The bot "chase" runs to the far side of the ball, and then through it toward the ring. */
    @Override public int bot(State seen, int player, int number, long luck) {
        long whim = Hash.of(luck, number / 10);
        if (Hash.pick(whim, 5) == 0) return Hash.pick(whim, 16); // It strays now and then, so that you can win.
        Player me = seen.players().get(player - 1);
        Ball b = seen.ball();
        int away = Fixed.angle(b.x() - MIDDLE, b.y() - MIDDLE);
        int behind = Fixed.cos(Fixed.angle(me.x() - b.x(), me.y() - b.y()) - away) > 900 ? 0 : 900;
        int x = b.x() + Fixed.multiply(Fixed.cos(away), behind), y = b.y() + Fixed.multiply(Fixed.sin(away), behind);
        return Buttons.toward((x - me.x()) / SPEED, (y - me.y()) / SPEED);
    }
}
