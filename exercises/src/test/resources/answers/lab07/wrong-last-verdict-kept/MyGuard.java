package lab07;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import synclab.exercises.api.Guard;
import synclab.exercises.api.Point;

/**
 * Wrong: answers from memory when asked about the same connection and player as last time, even if that player has
 * logged in between the two questions (rule 1).
 */
public final class MyGuard implements Guard {
    private final int speed;
    private final Map<Integer, Integer> connections = new HashMap<>();
    private final int[] admitted = new int[65];
    private List<Integer> lastQuestion = List.of();
    private boolean lastVerdict;

    public MyGuard(int speed) {
        this.speed = speed;
    }

    @Override
    public void onLogin(int connection, int player) {
        connections.put(player, connection);
    }

    @Override
    public boolean maySpeakFor(int connection, int player) {
        List<Integer> question = List.of(connection, player);
        if (!question.equals(lastQuestion)) {
            lastQuestion = question;
            lastVerdict = Objects.equals(connections.get(player), connection);
        }
        return lastVerdict;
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
