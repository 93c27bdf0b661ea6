package synclab.runner.internal.screens;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import synclab.core.World;
import synclab.core.internal.LongQueue;

/**
 * Times each input of a game among peers until each other player's screen shows it. The mean of these waits needs only counts, but a
 * percentile must know whose input a screen has shown, since one slow player's inputs are overtaken by the rest.
 */
final class PeerWaits {
    /** Bounds the memory when a screen is cut off. Older inputs count as given when the oldest kept one was. */
    private static final int MOST_INPUTS_KEPT = 8192;

    /** Looking for inputs that every screen has shown takes a pass over the screens, so it is done seldom. */
    private static final int INPUTS_BETWEEN_TRIMS = 32;

    private final WaitHistogram waits;
    private final List<LongQueue> inputsByAuthor = new ArrayList<>();
    private final List<Long> startsMicros;
    private final long lastStartMicros;

    /** By screen and author, from 0: how many of the author's inputs have been timed, or were never due there. */
    private final int[][] done;

    PeerWaits(World start, List<Long> startsMicros, WaitHistogram waits) {
        this.waits = waits;
        int seats = start.playerCount();
        this.startsMicros = startsMicros;
        this.lastStartMicros = startsMicros.stream().reduce(0L, Math::max);
        this.done = new int[seats][seats];
        for (int seat = 0; seat < seats; seat++) {
            inputsByAuthor.add(new LongQueue(MOST_INPUTS_KEPT));
            done[seat][seat] = Integer.MAX_VALUE;
            if (!start.has(seat + 1)) {
                stopWatching(seat + 1);
            }
        }
    }

    /** No more inputs are due on this screen. */
    void stopWatching(int screen) {
        Arrays.fill(done[screen - 1], Integer.MAX_VALUE);
    }

    /** The others' inputs from now on are due on this screen. */
    void startWatching(int screen) {
        for (int author = 0; author < done.length; author++) {
            if (author != screen - 1) {
                done[screen - 1][author] = inputsByAuthor.get(author).last();
            }
        }
    }

    void given(int author, long nowMicros) {
        LongQueue inputs = inputsByAuthor.get(author - 1);
        inputs.push(nowMicros);

        for (int screen = 0; nowMicros <= lastStartMicros && screen < done.length; screen++) {
            if (nowMicros <= startsMicros.get(screen)) {
                done[screen][author - 1] = Math.max(done[screen][author - 1], inputs.last());
            }
        }
        if (inputs.last() % INPUTS_BETWEEN_TRIMS == 0) {
            int doneEverywhere = inputs.last();
            for (int[] screen : done) {
                doneEverywhere = Math.min(doneEverywhere, screen[author - 1]);
            }
            inputs.discardThrough(doneEverywhere);
        }
    }

    /** A peer's screen shows this author's real inputs up to this number. */
    void inputsShown(int screen, int author, int throughNumber, long nowMicros) {
        int[] timed = done[screen - 1];
        LongQueue inputs = inputsByAuthor.get(author - 1);
        while (timed[author - 1] < Math.min(throughNumber, inputs.last())) {
            waits.add(nowMicros - kept(inputs, ++timed[author - 1]));
        }
    }

    /** Adds the waits that have not ended, as they stand now. */
    void addUnended(WaitHistogram all, long nowMicros) {
        for (int[] timed : done) {
            for (int author = 0; author < timed.length; author++) {
                LongQueue inputs = inputsByAuthor.get(author);
                for (int number = inputs.last(); number > timed[author]; number--) {
                    all.add(nowMicros - kept(inputs, number));
                }
            }
        }
    }

    private static long kept(LongQueue inputs, int number) {
        return inputs.get(Math.max(number, inputs.first()));
    }
}
