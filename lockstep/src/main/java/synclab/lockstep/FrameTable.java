package synclab.lockstep;

import java.util.ArrayList;
import java.util.List;
import synclab.core.NumberedQueue;

/**
 * One value per player per frame. Columns fill as packets arrive, in any order, and rows leave whole
 * and in frame order. That is what makes the order of arrival irrelevant.
 */
final class FrameTable<T> {
    private final List<NumberedQueue<T>> columns = new ArrayList<>();

    FrameTable(int players) {
        for (int player = 1; player <= players; player++) {
            columns.add(new NumberedQueue<>(LockstepSetup.WINDOW));
        }
    }

    int players() {
        return columns.size();
    }

    NumberedQueue<T> column(int player) {
        return columns.get(player - 1);
    }

    /** The last frame up to which nobody's value is missing. */
    int wholeThrough() {
        int frame = Integer.MAX_VALUE;
        for (NumberedQueue<T> column : columns) {
            frame = Math.min(frame, column.last());
        }
        return frame;
    }

    List<Integer> missingFrom(int frame) {
        List<Integer> missing = new ArrayList<>();
        for (int player = 1; player <= columns.size(); player++) {
            if (column(player).last() < frame) {
                missing.add(player);
            }
        }
        return missing;
    }

    void discardRow() {
        for (NumberedQueue<T> column : columns) {
            column.take();
        }
    }

    List<T> takeRow() {
        List<T> row = new ArrayList<>(columns.size());
        for (NumberedQueue<T> column : columns) {
            row.add(column.take());
        }
        return row;
    }
}
