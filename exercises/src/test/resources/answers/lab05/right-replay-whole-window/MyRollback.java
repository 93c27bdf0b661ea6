package lab05;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import synclab.exercises.api.Key;
import synclab.exercises.api.Rollback;

/**
 * Right: it keeps past inputs as run-length changes in trees, and when any guess was wrong it replays as deep as
 * the limit allows, even through frames that were right.
 */
public final class MyRollback implements Rollback {
    private final int limit;
    private final Stepper stepper;
    private final List<TreeMap<Integer, Key>> changes = new ArrayList<>();
    private final List<Deque<Key>> early = new ArrayList<>();
    private final int[] received;
    private final Deque<Frame> window = new ArrayDeque<>();
    private Frame newest;
    private boolean news;

    public MyRollback(int players, int limit, Frame start, Stepper stepper) {
        this.limit = limit;
        this.stepper = stepper;
        this.newest = start;
        this.received = new int[players];
        for (int p = 0; p < players; p++) {
            changes.add(new TreeMap<>(Map.of(0, Key.STAY)));
            early.add(new ArrayDeque<>());
        }
    }

    @Override
    public void receive(int player, int frame, Key key) {
        received[player - 1] = frame;
        if (frame > newest.number()) {
            early.get(player - 1).addLast(key);
        } else {
            note(player - 1, frame, key);
        }
    }

    private void note(int index, int frame, Key key) {
        TreeMap<Integer, Key> mine = changes.get(index);
        if (mine.lastEntry().getValue() != key) {
            mine.put(frame, key);
            news |= frame <= newest.number();
        }
        mine.headMap(mine.floorKey(Math.max(0, newest.number() - limit))).clear();
    }

    @Override
    public Frame repair() {
        if (news) {
            news = false;
            int depth = window.size();
            newest = window.getFirst();
            window.clear();
            for (int i = 0; i < depth; i++) {
                run();
            }
        }
        return newest;
    }

    @Override
    public Optional<Frame> advance() {
        if (newest.number() + 1 - Arrays.stream(received).min().orElseThrow() > limit) {
            return Optional.empty();
        }
        for (int p = 0; p < received.length; p++) {
            if (!early.get(p).isEmpty()) {
                note(p, newest.number() + 1, early.get(p).removeFirst());
            }
        }
        run();
        return Optional.of(newest);
    }

    private void run() {
        window.addLast(newest);
        if (window.size() > limit) {
            window.removeFirst();
        }
        List<Key> keys = new ArrayList<>();
        for (TreeMap<Integer, Key> mine : changes) {
            keys.add(mine.floorEntry(newest.number() + 1).getValue());
        }
        newest = stepper.step(newest, keys);
    }
}
