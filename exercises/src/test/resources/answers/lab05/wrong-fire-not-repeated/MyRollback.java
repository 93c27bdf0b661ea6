package lab05;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import synclab.exercises.api.Key;
import synclab.exercises.api.Rollback;

/** Wrong: a newest real key of FIRE or LEAVE is guessed to continue as STAY instead of being repeated (rule 1). */
public final class MyRollback implements Rollback {
    private static final Key[] KEYS = Key.values();
    private static final int INPUTS = 32_768;
    private static final int SAVES = 256;

    private final int limit;
    private final Stepper stepper;
    private final byte[][] real;
    private final int[] received;
    private final Frame[] saved = new Frame[SAVES];
    private final List<List<Key>> used = new ArrayList<>(Collections.nCopies(SAVES, List.of()));
    private int newest;
    private int checked;

    public MyRollback(int players, int limit, Frame start, Stepper stepper) {
        this.limit = limit;
        this.stepper = stepper;
        this.real = new byte[players][INPUTS];
        this.received = new int[players];
        saved[0] = start;
    }

    @Override
    public void receive(int player, int frame, Key key) {
        real[player - 1][frame % INPUTS] = (byte) key.ordinal();
        received[player - 1] = frame;
    }

    @Override
    public Frame repair() {
        int frame = checked + 1;
        while (frame <= newest && best(frame).equals(used.get(frame % SAVES))) {
            frame++;
        }
        for (; frame <= newest; frame++) {
            run(frame);
        }
        checked = Math.min(newest, confirmed());
        return saved[newest % SAVES];
    }

    @Override
    public Optional<Frame> advance() {
        if (newest + 1 - confirmed() > limit) {
            return Optional.empty();
        }
        run(++newest);
        return Optional.of(saved[newest % SAVES]);
    }

    private void run(int frame) {
        List<Key> keys = best(frame);
        used.set(frame % SAVES, List.copyOf(keys));
        saved[frame % SAVES] = stepper.step(saved[(frame - 1) % SAVES], keys);
    }

    private int confirmed() {
        return Arrays.stream(received).min().orElseThrow();
    }

    private List<Key> best(int frame) {
        List<Key> keys = new ArrayList<>();
        for (int p = 0; p < received.length; p++) {
            Key key = received[p] == 0 ? Key.STAY : KEYS[real[p][Math.min(frame, received[p]) % INPUTS]];
            boolean oneOff = key == Key.FIRE || key == Key.LEAVE;
            keys.add(frame > received[p] && oneOff ? Key.STAY : key);
        }
        return keys;
    }
}
