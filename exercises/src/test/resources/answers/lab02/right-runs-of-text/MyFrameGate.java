package lab02;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import synclab.exercises.api.FrameGate;
import synclab.exercises.api.Key;

/**
 * Right: it keeps inputs as trimmed strings in a per-player tree, empties the list that it was given, and looks
 * inside them only when a frame is asked for.
 */
public final class MyFrameGate implements FrameGate {
    private record Run(int first, String keys) {
        int end() {
            return first + keys.length();
        }
    }

    private static final Key[] KEYS = Key.values();

    private final List<TreeMap<Integer, Run>> runs = new ArrayList<>();
    private int next = 1;

    public MyFrameGate(int players) {
        for (int p = 0; p < players; p++) {
            runs.add(new TreeMap<>());
        }
    }

    @Override
    public void receive(int player, int firstFrame, List<Key> keys) {
        StringBuilder text = new StringBuilder();
        keys.forEach(key -> text.append((char) ('0' + key.ordinal())));
        keys.clear();
        int first = firstFrame;
        if (text.length() == 0 || first + text.length() <= next) {
            return;
        }
        TreeMap<Integer, Run> mine = runs.get(player - 1);
        Map.Entry<Integer, Run> before = mine.floorEntry(first);
        if (before != null && before.getValue().end() > first) {
            int overlap = before.getValue().end() - first;
            if (overlap >= text.length()) {
                return;
            }
            text.delete(0, overlap);
            first += overlap;
        }
        int end = first + text.length();
        mine.subMap(first, end).values().removeIf(run -> run.end() <= end);
        Integer after = mine.ceilingKey(first);
        if (after != null && after < end) {
            text.setLength(after - first);
        }
        if (text.length() > 0) {
            mine.put(first, new Run(first, text.toString()));
        }
    }

    @Override
    public Optional<List<Key>> nextFrame() {
        List<Key> keys = new ArrayList<>();
        for (TreeMap<Integer, Run> mine : runs) {
            Map.Entry<Integer, Run> entry = mine.floorEntry(next);
            if (entry == null || entry.getValue().end() <= next) {
                return Optional.empty();
            }
            mine.headMap(entry.getKey()).clear();
            keys.add(KEYS[entry.getValue().keys().charAt(next - entry.getKey()) - '0']);
        }
        next++;
        return Optional.of(Collections.unmodifiableList(keys));
    }
}
