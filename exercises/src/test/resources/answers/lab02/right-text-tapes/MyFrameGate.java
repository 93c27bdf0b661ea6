package lab02;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Optional;
import synclab.exercises.api.FrameGate;
import synclab.exercises.api.Key;

/**
 * Right: writes the keys of each player as digits on a tape of text with dots for gaps, wipes each packet after
 * reading it, and prints a line for each of the first 20,000 frames.
 */
public final class MyFrameGate implements FrameGate {
    private final StringBuilder[] tapes;
    private int tapeStart = 1;
    private int next = 1;

    public MyFrameGate(int players) {
        tapes = new StringBuilder[players];
        Arrays.setAll(tapes, i -> new StringBuilder());
    }

    @Override
    public void receive(int player, int firstFrame, List<Key> keys) {
        StringBuilder tape = tapes[player - 1];
        int at = firstFrame - tapeStart;
        tape.append(".".repeat(Math.max(0, at + keys.size() - tape.length())));
        for (Key key : keys) {
            if (at >= 0) {
                tape.setCharAt(at, (char) ('0' + key.ordinal()));
            }
            at++;
        }
        keys.clear();
    }

    @Override
    public Optional<List<Key>> nextFrame() {
        int at = next - tapeStart;
        List<Key> keys = new LinkedList<>();
        for (StringBuilder tape : tapes) {
            if (at >= tape.length() || tape.charAt(at) == '.') {
                return Optional.empty();
            }
            keys.add(Key.values()[tape.charAt(at) - '0']);
        }
        if (next <= 20_000) {
            System.out.println("frame " + next + " runs");
        }
        next++;
        if (next - tapeStart == 4096) {
            for (StringBuilder tape : tapes) {
                tape.delete(0, 4096);
            }
            tapeStart = next;
        }
        return Optional.of(Collections.unmodifiableList(keys));
    }
}
