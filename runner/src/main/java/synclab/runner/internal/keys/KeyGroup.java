package synclab.runner.internal.keys;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import synclab.core.game.Buttons;
import synclab.core.internal.inputs.Chords;

/**
 * Reads keys of which an input holds one at a time: all the grid game's, or left and right, or up and down.
 *
 * <p>Invariant: each reading is the latest key pressed since the reading before, even if it has been let go again. If
 * none was pressed, it is the key that is down.
 */
final class KeyGroup {
    private final int members;

    /** The key that was down at the last reading. */
    private int down = Buttons.NONE;

    /** Whether the last two readings gave the same move, which makes it a walk and not a tap. */
    private boolean walking;

    private int given = Buttons.NONE;

    KeyGroup(int members) {
        this.members = members;
    }

    /** The group's part of the next input. {@code changes} are those since the last reading. */
    int read(List<KeyChange> changes, int allDownNow) {
        int downNow = allDownNow & members;
        int pressed = changes.isEmpty() ? Buttons.NONE : latestPress(keysOf(changes));
        int key = pressed == Buttons.NONE ? downNow : pressed;
        walking = Buttons.holds(key, Chords.DIRECTIONS) && key == given && key == downNow;
        given = key;
        down = downNow;
        return key;
    }

    /** Keeps up a key that is being held, or a walk that is turning, and leaves any new press to {@link #read}. */
    int filler(List<KeyChange> changes) {
        List<Integer> keys = keysOf(changes);
        boolean held = keys.stream().allMatch(key -> key == down);
        return held || (walking && !keys.contains(Buttons.NONE)) ? down : Buttons.NONE;
    }

    /**
     * A tap on top of a held key is written as three changes, such as right, fire, right. The third is no new
     * press: that key has been read already or, being still down, will be read next time.
     */
    private int latestPress(List<Integer> keys) {
        int latest = Buttons.NONE;
        Set<Integer> sinceRelease = new HashSet<>(List.of(down));
        int alreadyRead = down;
        for (int index = 0; index < keys.size(); index++) {
            int key = keys.get(index);
            if (key == Buttons.NONE) {
                sinceRelease.clear();
                alreadyRead = Buttons.NONE;
            } else {
                boolean isBackForGood = !sinceRelease.add(key) && index == keys.size() - 1;
                latest = key == alreadyRead || isBackForGood ? latest : key;
            }
        }
        return latest;
    }

    /** The group's key after each change, without the changes in which only other buttons moved. */
    private List<Integer> keysOf(List<KeyChange> changes) {
        List<Integer> keys = new ArrayList<>();
        for (int index = 0; index < changes.size(); index++) {
            int buttons = changes.get(index).buttons();
            int moved = index == 0 ? 0 : buttons ^ changes.get(index - 1).buttons();
            if (moved == 0 || Buttons.holds(moved, members)) {
                keys.add(buttons & members);
            }
        }
        return keys;
    }
}
