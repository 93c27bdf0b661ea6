package synclab.runner.internal.setup;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import synclab.core.Rules;
import synclab.core.Schedule;
import synclab.net.LinkQuality;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;

/** Turns a scenario's timed changes into schedules, which say what holds at each moment. */
public final class Timetable {
    private Timetable() {}

    public static Schedule<LinkQuality> linkOf(Scenario scenario, int player) {
        return schedule(
                scenario.settings().plus(scenario.cast().get(player - 1)),
                scenario.changes().stream()
                        .filter(change -> change.find(Settings.CHANGED_PLAYER).orElse(player) == player)
                        .toList(),
                values -> new LinkQuality(
                        values.micros(Settings.LATENCY_MS),
                        values.micros(Settings.JITTER_MS),
                        values.get(Settings.LOSS_PERCENT),
                        values.get(Settings.LOSS_BURST),
                        values.get(Settings.DUPLICATE_PERCENT),
                        values.get(Settings.CORRUPT_PERCENT),
                        values.get(Settings.REORDER),
                        values.get(Settings.BANDWIDTH_KBPS),
                        values.micros(Settings.QUEUE_MS),
                        values.get(Settings.TAMPER_PERCENT),
                        values.get(Settings.REPLAY_PERCENT)));
    }

    /** The rules with {@code speed_percent} applied. One node plays by these, so that it disagrees with the rest. */
    static Schedule<Rules> mismatched(Scenario scenario, Rules rules) {
        return schedule(
                scenario.settings(),
                scenario.changes(),
                values -> rules.atSpeedPercent(values.get(Settings.SPEED_PERCENT)));
    }

    private static <T> Schedule<T> schedule(Values initial, List<Values> changes, Function<Values, T> read) {
        SortedMap<Long, T> byMicros = new TreeMap<>();
        Values current = initial;
        for (Values change : changes) {
            current = current.plus(change);
            byMicros.put(1000L * change.get(Settings.AT_MS), read.apply(current));
        }
        return new Schedule<>(read.apply(initial), byMicros);
    }
}
