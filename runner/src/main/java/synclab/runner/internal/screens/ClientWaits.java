package synclab.runner.internal.screens;

import java.util.ArrayList;
import java.util.List;
import synclab.core.NumberedQueue;
import synclab.core.World;
import synclab.core.internal.LongQueue;

/**
 * Times each input of a state-sync game until each other player's screen shows it. A screen shows all the inputs of a
 * server tick together, so those that were also given together are timed as one batch. That keeps a crowd cheap.
 */
final class ClientWaits {
    /** These bound the memory when a machine is cut off. Older inputs count as given when the oldest kept one was. */
    private static final int MOST_UNAPPLIED = 1024;

    private static final int MOST_BATCHES = 1 << 16;

    /** Looking for batches that every screen has shown takes a pass over the screens, so it is done seldom. */
    private static final int BATCHES_BETWEEN_TRIMS = 64;

    /** The inputs that were given at one moment and applied in one tick. Each author has a bit, player 1 the lowest. */
    private static final class Batch {
        final long givenMicros;
        final int appliedTick;
        long authors;

        Batch(long givenMicros, int appliedTick, long authors) {
            this.givenMicros = givenMicros;
            this.appliedTick = appliedTick;
            this.authors = authors;
        }
    }

    private final WaitHistogram waits;
    private final List<Long> startsMicros;
    private final List<LongQueue> unappliedByAuthor = new ArrayList<>();
    private final NumberedQueue<Batch> batches = new NumberedQueue<>(MOST_BATCHES);

    /** By screen, from 0: how many batches it has shown. */
    private final int[] done;

    ClientWaits(World start, List<Long> startsMicros, WaitHistogram waits) {
        this.waits = waits;
        this.startsMicros = startsMicros;
        this.done = new int[start.playerCount()];
        for (int player = 1; player <= done.length; player++) {
            unappliedByAuthor.add(new LongQueue(MOST_UNAPPLIED));
            if (!start.has(player)) {
                stopWatching(player);
            }
        }
    }

    /** No more inputs are due on this screen. */
    void stopWatching(int screen) {
        done[screen - 1] = Integer.MAX_VALUE;
    }

    void given(int author, long nowMicros) {
        unappliedByAuthor.get(author - 1).push(nowMicros);
    }

    /** By the end of this tick, the server has applied the author's inputs up to this number. */
    void applied(int author, int throughNumber, int tick) {
        LongQueue unapplied = unappliedByAuthor.get(author - 1);
        while (!unapplied.isEmpty() && unapplied.first() <= throughNumber) {
            long givenMicros = unapplied.take();
            Batch last = batches.isEmpty() ? null : batches.get(batches.last());
            if (last != null
                    && last.appliedTick == tick
                    && last.givenMicros == givenMicros
                    && (last.authors & bitOf(author)) == 0) {
                last.authors |= bitOf(author);
            } else {
                add(new Batch(givenMicros, tick, bitOf(author)));
            }
        }
    }

    /** A screen shows the whole effect of this tick of the server. */
    void tickShown(int screen, int tick, long nowMicros) {
        while (done[screen - 1] < batches.last() && kept(done[screen - 1] + 1).appliedTick <= tick) {
            time(kept(++done[screen - 1]), screen, nowMicros, waits);
        }
    }

    /** Adds the waits that have not ended, as they stand now. */
    void addUnended(WaitHistogram all, long nowMicros) {
        for (int screen = 1; screen <= done.length; screen++) {
            if (done[screen - 1] == Integer.MAX_VALUE) {
                continue;
            }
            for (int number = done[screen - 1] + 1; number <= batches.last(); number++) {
                time(kept(number), screen, nowMicros, all);
            }
            for (int author = 1; author <= done.length; author++) {
                LongQueue unapplied = unappliedByAuthor.get(author - 1);
                for (int number = unapplied.first(); number <= unapplied.last(); number++) {
                    time(new Batch(unapplied.get(number), Integer.MAX_VALUE, bitOf(author)), screen, nowMicros, all);
                }
            }
        }
    }

    private void add(Batch batch) {
        batches.push(batch);
        if (batches.last() % BATCHES_BETWEEN_TRIMS == 0) {
            int doneEverywhere = batches.last();
            for (int shown : done) {
                doneEverywhere = Math.min(doneEverywhere, shown);
            }
            batches.discardThrough(doneEverywhere);
        }
    }

    /** A screen does not wait for its own inputs, nor for those that were given before it started. */
    private void time(Batch batch, int screen, long nowMicros, WaitHistogram into) {
        int others = Long.bitCount(batch.authors & ~bitOf(screen));
        if (others > 0 && batch.givenMicros > startsMicros.get(screen - 1)) {
            into.add(nowMicros - batch.givenMicros, others);
        }
    }

    private Batch kept(int number) {
        return batches.get(Math.max(number, batches.first()));
    }

    private static long bitOf(int player) {
        return 1L << (player - 1);
    }
}
