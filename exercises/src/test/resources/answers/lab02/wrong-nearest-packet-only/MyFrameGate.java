package lab02;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import synclab.exercises.api.FrameGate;
import synclab.exercises.api.Key;

/**
 * Wrong: looks for an input only in the packet that starts nearest before its frame, so a short packet hides the
 * rest of a longer one around it (rule 4).
 */
public final class MyFrameGate implements FrameGate {
    private static final Key[] KEYS = Key.values();

    private final List<TreeMap<Integer, byte[]>> packets = new ArrayList<>();
    private int next = 1;

    public MyFrameGate(int players) {
        for (int i = 0; i < players; i++) {
            packets.add(new TreeMap<>());
        }
    }

    @Override
    public void receive(int player, int firstFrame, List<Key> keys) {
        TreeMap<Integer, byte[]> mine = packets.get(player - 1);
        int end = firstFrame + keys.size();
        Map.Entry<Integer, byte[]> before = mine.floorEntry(firstFrame);
        if (keys.isEmpty() || end <= next || before != null && before.getKey() + before.getValue().length >= end) {
            return;
        }
        byte[] packed = new byte[keys.size()];
        for (int i = 0; i < packed.length; i++) {
            packed[i] = (byte) keys.get(i).ordinal();
        }
        mine.put(firstFrame, packed);
    }

    @Override
    public Optional<List<Key>> nextFrame() {
        List<Key> keys = new ArrayList<>();
        for (TreeMap<Integer, byte[]> mine : packets) {
            Map.Entry<Integer, byte[]> packet = mine.floorEntry(next);
            if (packet == null || next - packet.getKey() >= packet.getValue().length) {
                return Optional.empty();
            }
            keys.add(KEYS[packet.getValue()[next - packet.getKey()]]);
            mine.headMap(packet.getKey()).clear();
        }
        next++;
        return Optional.of(keys);
    }
}
