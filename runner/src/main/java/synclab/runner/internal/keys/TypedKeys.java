package synclab.runner.internal.keys;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import synclab.core.game.Buttons;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.Keys;

/** The keys of a scenario or of a keyboard, as a timeline. */
final class TypedKeys implements KeyTimeline {
    private final NavigableMap<Long, Integer> presses;

    TypedKeys(Keys keys) {
        this.presses = ScenarioInternals.get().pressesOf(keys);
    }

    @Override
    public int downAt(long millis) {
        Map.Entry<Long, Integer> latest = presses.floorEntry(millis);
        return latest == null ? Buttons.NONE : latest.getValue();
    }

    @Override
    public List<KeyChange> changesBetween(long afterMillis, long throughMillis) {
        List<KeyChange> changes = new ArrayList<>();
        presses.subMap(afterMillis, false, throughMillis, true)
                .forEach((millis, buttons) -> changes.add(new KeyChange(millis, buttons)));
        return changes;
    }
}
