package lab07;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import synclab.exercises.api.Guard;
import synclab.exercises.api.Point;

/**
 * Wrong: after a refusal it closes that value of ticksPassed for everyone, so another player who asks with the
 * same value is held back (rule 2).
 */
public final class MyGuard implements Guard {
    private final int speed;
    private final Map<Integer, Integer> connections = new HashMap<>();
    private final int[] admitted = new int[65];
    private int closedTick;

    public MyGuard(int speed) {
        this.speed = speed;
    }

    @Override
    public void onLogin(int connection, int player) {
        connections.put(player, connection);
    }

    @Override
    public boolean maySpeakFor(int connection, int player) {
        return Objects.equals(connections.get(player), connection);
    }

    @Override
    public boolean admit(int player, int ticksPassed) {
        if (ticksPassed == closedTick || admitted[player] >= ticksPassed) {
            closedTick = ticksPassed;
            return false;
        }
        admitted[player]++;
        return true;
    }

    @Override
    public boolean isLegalStep(Point from, Point claim) {
        long dx = Math.abs((long) claim.x() - from.x());
        long dy = Math.abs((long) claim.y() - from.y());
        return (dx == 0 || dy == 0) && dx + dy <= speed;
    }
}
