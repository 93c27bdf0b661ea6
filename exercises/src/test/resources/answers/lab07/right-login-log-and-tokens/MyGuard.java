package lab07;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.TreeMap;
import synclab.exercises.api.Guard;
import synclab.exercises.api.Point;

/**
 * Right: it searches a move-to-front list of logins, pays for inputs from an uncapped token bucket, and judges
 * steps by exact squared length.
 */
public final class MyGuard implements Guard {
    private record Login(int connection, int player) {}

    private final BigInteger reach;
    private final Deque<Login> logins = new ArrayDeque<>();
    private final Map<Integer, long[]> buckets = new TreeMap<>();

    public MyGuard(int speed) {
        reach = BigInteger.valueOf(speed).pow(2);
    }

    @Override
    public void onLogin(int connection, int player) {
        logins.removeIf(login -> login.player() == player);
        logins.addFirst(new Login(connection, player));
    }

    @Override
    public boolean maySpeakFor(int connection, int player) {
        return logins.contains(new Login(connection, player));
    }

    @Override
    public boolean admit(int player, int ticksPassed) {
        long[] tokensAndTick = buckets.computeIfAbsent(player, p -> new long[2]);
        tokensAndTick[0] += ticksPassed - tokensAndTick[1];
        tokensAndTick[1] = ticksPassed;
        if (tokensAndTick[0] == 0) {
            return false;
        }
        tokensAndTick[0]--;
        return true;
    }

    @Override
    public boolean isLegalStep(Point from, Point claim) {
        BigInteger dx = BigInteger.valueOf((long) claim.x() - from.x());
        BigInteger dy = BigInteger.valueOf((long) claim.y() - from.y());
        return dx.multiply(dy).signum() == 0 && dx.pow(2).add(dy.pow(2)).compareTo(reach) <= 0;
    }
}
