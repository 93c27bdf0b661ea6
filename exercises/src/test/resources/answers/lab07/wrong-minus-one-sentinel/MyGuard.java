package lab07;

import java.util.HashMap;
import java.util.Map;
import synclab.exercises.api.Guard;
import synclab.exercises.api.Point;

/** Wrong: -1 stands for no login, so connection -1 may speak for any player who has never logged in (rule 1). */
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
        return connections.getOrDefault(player, -1) == connection;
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
        long dx = Math.abs((long) claim.x() - from.x());
        long dy = Math.abs((long) claim.y() - from.y());
        return (dx == 0 || dy == 0) && dx + dy <= speed;
    }
}
