package lab07;

import java.util.HashMap;
import java.util.Map;
import synclab.exercises.api.Guard;
import synclab.exercises.api.Point;

/**
 * Wrong: gaps are taken in int, so a claim exactly 2^31 below from has a negative absolute gap and passes as legal
 * (rule 3).
 */
public final class MyGuard implements Guard {
    private final int speed;
    private final Map<Integer, Integer> connections = new HashMap<>();
    private final int[] admitted = new int[65];

    public MyGuard(int speed) {
        this.speed = speed;
    }

    @Override
    public void onLogin(int connection, int player) {
        connections.put(player, connection);
    }

    @Override
    public boolean maySpeakFor(int connection, int player) {
        Integer latest = connections.get(player);
        return latest != null && latest == connection;
    }

    @Override
    public boolean admit(int player, int ticksPassed) {
        if (admitted[player] >= ticksPassed) {
            return false;
        }
        admitted[player]++;
        return true;
    }

    @Override
    public boolean isLegalStep(Point from, Point claim) {
        int dx = Math.abs(claim.x() - from.x());
        int dy = Math.abs(claim.y() - from.y());
        return (dx == 0 || dy == 0) && dx + dy <= speed;
    }
}
