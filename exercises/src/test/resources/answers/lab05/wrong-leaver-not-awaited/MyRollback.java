package lab05;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import synclab.exercises.api.Key;
import synclab.exercises.api.Rollback;

/**
 * Wrong: does not wait at the limit for a player whose newest real key is LEAVE, as long as someone else is still
 * playing (rule 2).
 */
public final class MyRollback implements Rollback {
    private record Run(Frame before, List<Key> keys) {}

    private static final Key[] KEYS = Key.values();

    private final int players;
    private final int limit;
    private final Stepper stepper;
    private final TreeMap<Integer, byte[]> real = new TreeMap<>();
    private final TreeMap<Integer, Run> runs = new TreeMap<>();
    private final int[] heardUpTo;
    private final Key[] latest;
    private Frame newest;

    public MyRollback(int players, int limit, Frame start, Stepper stepper) {
        this.players = players;
        this.limit = limit;
        this.stepper = stepper;
        this.newest = start;
        this.heardUpTo = new int[players];
        this.latest = new Key[players];
        Arrays.fill(latest, Key.STAY);
    }

    @Override
    public void receive(int player, int frame, Key key) {
        real.computeIfAbsent(frame, f -> new byte[players])[player - 1] = (byte) key.ordinal();
        heardUpTo[player - 1] = frame;
        latest[player - 1] = key;
    }

    @Override
    public Frame repair() {
        for (Map.Entry<Integer, Run> run : runs.entrySet()) {
            if (!run.getValue().keys().equals(bestKnown(run.getKey()))) {
                rerunFrom(run.getKey());
                break;
            }
        }
        int settled = Math.min(confirmed(), newest.number());
        runs.headMap(settled, true).clear();
        real.headMap(settled, true).clear();
        return newest;
    }

    @Override
    public Optional<Frame> advance() {
        int frame = newest.number() + 1;
        int awaited = Integer.MAX_VALUE;
        for (int p = 0; p < players; p++) {
            if (latest[p] != Key.LEAVE) {
                awaited = Math.min(awaited, heardUpTo[p]);
            }
        }
        if (awaited == Integer.MAX_VALUE) {
            awaited = confirmed();
        }
        if (frame - awaited > limit) {
            return Optional.empty();
        }
        run(bestKnown(frame));
        return Optional.of(newest);
    }

    private void rerunFrom(int first) {
        int last = newest.number();
        newest = runs.get(first).before();
        for (int frame = first; frame <= last; frame++) {
            run(bestKnown(frame));
        }
    }

    private void run(List<Key> keys) {
        runs.put(newest.number() + 1, new Run(newest, keys));
        newest = stepper.step(newest, new ArrayList<>(keys));
    }

    private int confirmed() {
        return Arrays.stream(heardUpTo).min().orElseThrow();
    }

    private List<Key> bestKnown(int frame) {
        byte[] row = real.get(frame);
        List<Key> keys = new ArrayList<>(players);
        for (int p = 0; p < players; p++) {
            keys.add(frame <= heardUpTo[p] ? KEYS[row[p]] : latest[p]);
        }
        return keys;
    }
}
