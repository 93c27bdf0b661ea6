package synclab.runner.internal.bots;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongToIntFunction;
import synclab.core.Hash;
import synclab.core.game.Buttons;
import synclab.core.internal.inputs.Chords;
import synclab.runner.internal.keys.KeyChange;
import synclab.runner.internal.keys.KeyTimeline;

/**
 * The keys of a bot that walks at random, at a person's pace. It picks a key every 100 to 700 ms, at any millisecond.
 * The times go by the clock, so they are the same under every engine and tick rate, and no two players' are aligned.
 * If a pick holds fire or jump, that button is tapped on top of the pick's direction.
 */
final class Roamer implements KeyTimeline {
    /** The mean time between picks. It is that of a wanderer at the default tick. */
    private static final int LEG_MILLIS = 400;

    /** Each pick is late by less than this, which leaves at least 100 ms between two. */
    private static final int SPREAD_MILLIS = 300;

    /** When a tap begins and ends, after its pick. It is over before the next pick. */
    private static final int TAP_FROM_MILLIS = 30;

    private static final int TAP_TO_MILLIS = 90;

    private final long luck;
    private final LongToIntFunction pickOfLeg;
    private final int phaseMillis;

    Roamer(long luck, LongToIntFunction pickOfLeg) {
        this.luck = luck;
        this.pickOfLeg = pickOfLeg;
        this.phaseMillis = Hash.pick(Hash.add(luck, -1), LEG_MILLIS);
    }

    @Override
    public int downAt(long millis) {
        long leg = legAt(millis);
        if (leg < 0) {
            return Buttons.NONE;
        }
        long since = millis - startOf(leg);
        int pick = pickOfLeg.applyAsInt(leg);
        return TAP_FROM_MILLIS <= since && since < TAP_TO_MILLIS ? pick : pick & Chords.DIRECTIONS;
    }

    @Override
    public List<KeyChange> changesBetween(long afterMillis, long throughMillis) {
        List<KeyChange> changes = new ArrayList<>();
        for (long leg = Math.max(0, legAt(afterMillis)); startOf(leg) <= throughMillis; leg++) {
            boolean taps = Buttons.holds(pickOfLeg.applyAsInt(leg), Chords.ACTIONS);
            for (int since : taps ? List.of(0, TAP_FROM_MILLIS, TAP_TO_MILLIS) : List.of(0)) {
                long millis = startOf(leg) + since;
                if (afterMillis < millis && millis <= throughMillis) {
                    changes.add(new KeyChange(millis, downAt(millis)));
                }
            }
        }
        return changes;
    }

    /** The number of the last pick by then, from 0. Before the first it is -1. */
    private long legAt(long millis) {
        if (millis < phaseMillis) {
            return -1;
        }
        long leg = (millis - phaseMillis) / LEG_MILLIS;
        return startOf(leg) <= millis ? leg : leg - 1;
    }

    private long startOf(long leg) {
        return phaseMillis + leg * LEG_MILLIS + Hash.pick(Hash.add(Hash.add(luck, leg), 0), SPREAD_MILLIS);
    }
}
