package synclab.lockstep.internal.roster;

import java.util.ArrayList;
import java.util.List;
import synclab.core.NumberedQueue;
import synclab.lockstep.internal.MatchPlan;

/**
 * One value per player per frame. Columns fill as packets arrive, in any order, and rows leave whole
 * and in frame order. That is what makes the order of arrival irrelevant.
 */
public final class FrameTable<T> {
    private final NumberedQueue<T>[] columns;

    /** Its first row is that of the frame after {@code framesSkipped}. */
    @SuppressWarnings("unchecked") // The array never leaves this class. A list in its place showed in the profile.
    public FrameTable(int players, int framesSkipped) {
        columns = (NumberedQueue<T>[]) new NumberedQueue<?>[players];
        for (int player = 1; player <= players; player++) {
            columns[player - 1] = new NumberedQueue<>(MatchPlan.WINDOW);
            column(player).skipThrough(framesSkipped);
        }
    }

    public int players() {
        return columns.length;
    }

    public NumberedQueue<T> column(int player) {
        return columns[player - 1];
    }

    /** The last frame up to which nobody's value is missing. */
    public int wholeThrough() {
        int frame = Integer.MAX_VALUE;
        for (NumberedQueue<T> column : columns) {
            frame = Math.min(frame, column.last());
        }
        return frame;
    }

    public List<Integer> missingFrom(int frame) {
        List<Integer> missing = new ArrayList<>();
        for (int player = 1; player <= columns.length; player++) {
            if (column(player).last() < frame) {
                missing.add(player);
            }
        }
        return missing;
    }

    public void discardRow() {
        for (NumberedQueue<T> column : columns) {
            column.take();
        }
    }

    public List<T> takeRow() {
        List<T> row = new ArrayList<>(columns.length);
        for (NumberedQueue<T> column : columns) {
            row.add(column.take());
        }
        return row;
    }
}
