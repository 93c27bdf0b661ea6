package synclab.runner.internal.keys;

import java.util.List;
import synclab.core.World;
import synclab.core.internal.inputs.ButtonController;
import synclab.core.internal.inputs.Chords;
import synclab.runner.scenario.Keys;

/**
 * Reads one player's keys in one game, so that a press is neither lost nor doubled. An engine does not ask
 * for inputs evenly: it asks for none while it stalls, and for two in one tick while its input delay grows.
 *
 * <p>The grid game takes one key at a time, so there a later press replaces an earlier one. Any other game takes chords,
 * and each part of a chord is read by itself.
 */
public final class KeyReader implements ButtonController {
    private final KeyGroup gridKeys = new KeyGroup(Chords.BUTTONS);
    private final KeyGroup leftAndRight = new KeyGroup(Chords.LEFT_AND_RIGHT);
    private final KeyGroup upAndDown = new KeyGroup(Chords.UP_AND_DOWN);
    private final ActionButtons actions = new ActionButtons();
    private KeyTimeline keys;
    private long readMillis = -1;

    public KeyReader(Keys keys) {
        this(new TypedKeys(keys));
    }

    public KeyReader(KeyTimeline keys) {
        this.keys = keys;
    }

    /** Carries on with keys that someone is still adding to. What has been read is not read again. */
    public void follow(Keys longer) {
        keys = new TypedKeys(longer);
    }

    /** The last millisecond that has been read. A key added at or before it would go unnoticed. */
    public long readMillis() {
        return readMillis;
    }

    @Override
    public int buttons(int number, long nowMicros, World drawn) {
        List<KeyChange> changes = unreadChanges(nowMicros);
        readMillis = nowMicros / 1000;
        int down = keys.downAt(readMillis);
        return drawn.game().isEmpty()
                ? gridKeys.read(changes, down)
                : leftAndRight.read(changes, down) | upAndDown.read(changes, down) | actions.read(changes, down);
    }

    @Override
    public int fillerButtons(int number, long nowMicros, World drawn) {
        List<KeyChange> changes = unreadChanges(nowMicros);
        return drawn.game().isEmpty()
                ? gridKeys.filler(changes)
                : leftAndRight.filler(changes) | upAndDown.filler(changes) | actions.filler(changes);
    }

    List<KeyChange> unreadChanges(long nowMicros) {
        return keys.changesBetween(readMillis, nowMicros / 1000);
    }
}
