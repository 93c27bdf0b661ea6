package lab07;

import java.util.HashMap;
import java.util.Map;
import synclab.exercises.api.Guard;
import synclab.exercises.api.Point;

/**
 * Wrong: logging in again sets the admitted count to the last ticksPassed seen, so credit that was unused by then
 * is lost (rule 2).
 */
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
        Integer latest = connections.get(player);
        return latest != null && latest == connection;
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
