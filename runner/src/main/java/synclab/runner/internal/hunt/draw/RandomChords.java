package synclab.runner.internal.hunt.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import synclab.core.game.Buttons;
import synclab.core.internal.inputs.Chords;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.internal.settings.ScenarioInternals.InputRun;
import synclab.runner.scenario.Keys;
import synclab.runner.scenario.Script;

/** Scripts and key presses for any game but the grid game: several buttons at once, opposite ones too, and an aim. */
final class RandomChords {
    private RandomChords() {}

    static Script script(SeededChoices random, int ticks) {
        List<InputRun> runs = new ArrayList<>();
        for (int left = ticks; left > 0; ) {
            int count = Math.min(left, random.between(1, 10));
            runs.add(new InputRun(chord(random), count));
            left -= count;
        }
        return ScenarioInternals.get().scriptOf(runs);
    }

    /** Many last less than a tick. Some roll into the next chord, with no release in between. */
    static Keys presses(SeededChoices random, int tickMillis) {
        SortedMap<Long, Integer> presses = new TreeMap<>();
        long millis = 0;
        for (int left = random.between(1, 8); left > 0; left--) {
            millis += random.between(1, random.oneIn(3) ? tickMillis : 6 * tickMillis);
            presses.put(millis, chord(random));
            if (left == 1 || !random.oneIn(6)) {
                millis += random.between(1, random.oneIn(4) ? 4 * tickMillis : tickMillis);
                presses.put(millis, Buttons.NONE);
            }
        }
        return ScenarioInternals.get().keysOf(presses);
    }

    private static int chord(SeededChoices random) {
        int directions = random.oneIn(10)
                ? random.between(0, Chords.DIRECTIONS)
                : Buttons.toward(random.between(-1, 1), random.between(-1, 1));
        int actions = random.pick(Buttons.NONE, Buttons.NONE, Buttons.FIRE, Buttons.JUMP, Chords.ACTIONS);
        return directions | actions | (random.oneIn(3) ? Buttons.aimed(random.between(0, 359)) : Buttons.NONE);
    }
}
