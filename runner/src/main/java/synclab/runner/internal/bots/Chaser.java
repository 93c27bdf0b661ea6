package synclab.runner.internal.bots;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import synclab.core.Controller;
import synclab.core.Input;
import synclab.core.Position;
import synclab.core.Rules;
import synclab.core.World;

/**
 * Plays to win, from its own screen alone. It goes for the nearest coin that it can reach before anyone else, and
 * steers from where it will be once its keys in flight have acted, so that input delay does not make it overshoot.
 */
public final class Chaser implements Controller {
    /** It stands this long before each new coin. Without a person's reaction time, no person could beat it. */
    static final long REACTION_MICROS = 350_000;

    /** A coin is taken from under half a cell away. Going a move closer allows for a misjudged delay. */
    private static final int SURE_REACH = 300;

    /** A coin that it has stood on stays on its screen until the server agrees. After this long it tries again. */
    private static final long CLAIM_MICROS = 1_500_000;

    private final int player;
    private final Rules rules;
    private final KeysInFlight keys;
    private final List<Claim> claims = new ArrayList<>();
    private @Nullable Position target;
    private long readyMicros;
    private Input heading = Input.STAY;

    private record Claim(Position coin, long untilMicros) {}

    public Chaser(int player, Rules rules) {
        this.player = player;
        this.rules = rules;
        this.keys = new KeysInFlight(rules);
    }

    @Override
    public Input input(int number, long nowMicros, World drawn) {
        heading = drawn.has(player) ? steer(nowMicros, drawn) : Input.STAY;
        keys.add(heading);
        return heading;
    }

    private Input steer(long nowMicros, World drawn) {
        List<Position> rivals = rivalsIn(drawn);
        List<Position> blockers = rules.collisions() ? rivals : List.of();
        Position seen = drawn.position(player);
        keys.see(seen, isWithin(Position.CELL + rules.speed(), seen, blockers));

        List<Position> coins = unclaimedCoins(nowMicros, drawn);
        Position soon = seen;
        for (Input pending : keys.pending()) {
            Position next = rules.ahead(soon, pending, rules.speed());
            soon = isWithin(Position.CELL, next, blockers) ? soon : next;
            Position passed = soon;
            coins.removeIf(coin -> hasReached(passed, coin));
        }

        if (target == null || !coins.contains(target)) {
            readyMicros = nowMicros + REACTION_MICROS;
            target = best(coins, soon, rivals);
        } else if (isLost(target, soon, rivals)) {
            Position other = best(coins, soon, rivals);
            target = other == null || isLost(other, soon, rivals) ? target : other;
        }
        return target == null || nowMicros < readyMicros
                ? Input.STAY
                : new Routes(rules, soon, blockers).firstMove(target, heading);
    }

    private List<Position> unclaimedCoins(long nowMicros, World drawn) {
        claims.removeIf(claim -> claim.untilMicros() <= nowMicros);
        List<Position> coins = new ArrayList<>();
        for (Position coin : drawn.coins()) {
            if (claims.stream().anyMatch(claim -> claim.coin().equals(coin))) {
                continue;
            }
            if (hasReached(drawn.position(player), coin)) {
                claims.add(new Claim(coin, nowMicros + CLAIM_MICROS));
            } else {
                coins.add(coin);
            }
        }
        return coins;
    }

    /** With long moves, the nearest that a player can come may be further off than the sure reach. */
    private boolean hasReached(Position place, Position coin) {
        return place.distanceTo(coin) <= Math.max(SURE_REACH, rules.speed() / 2);
    }

    private List<Position> rivalsIn(World drawn) {
        List<Position> rivals = new ArrayList<>();
        for (int other = 1; other <= drawn.playerCount(); other++) {
            if (other != player && drawn.has(other)) {
                rivals.add(drawn.position(other));
            }
        }
        return rivals;
    }

    private static @Nullable Position best(List<Position> coins, Position own, List<Position> rivals) {
        return coins.stream()
                .min(Comparator.comparing((Position coin) -> isLost(coin, own, rivals))
                        .thenComparingInt(coin -> Routes.walk(own, coin)))
                .orElse(null);
    }

    private static boolean isLost(Position coin, Position own, List<Position> rivals) {
        return rivals.stream().anyMatch(rival -> Routes.walk(rival, coin) < Routes.walk(own, coin));
    }

    private static boolean isWithin(int distance, Position place, List<Position> others) {
        return others.stream().anyMatch(other -> other.distanceTo(place) < distance);
    }
}
