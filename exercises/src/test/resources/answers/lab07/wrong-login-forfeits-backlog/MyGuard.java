package lab07;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import synclab.exercises.api.Guard;
import synclab.exercises.api.Point;

/** Wrong: a new login throws away the allowance that the player had saved up by the last admit call (rule 2). */
public final class MyGuard implements Guard {
    private final int speed;
    private final Map<Integer, Integer> connections = new HashMap<>();
    private final int[] admitted = new int[65];
    private final int[] lastTicks = new int[65];

    public MyGuard(int speed) {
        this.speed = speed;
    }

    @Override
    public void onLogin(int connection, int player) {
        connections.put(player, connection);
        admitted[player] = lastTicks[player];
    }

    @Override
    public boolean maySpeakFor(int connection, int player) {
        return Objects.equals(connections.get(player), connection);
    }

    @Override
    public boolean admit(int player, int ticksPassed) {
        lastTicks[player] = ticksPassed;
        if (admitted[player] >= ticksPassed) {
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
