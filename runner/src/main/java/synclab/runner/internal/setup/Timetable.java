package synclab.runner.internal.setup;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import synclab.core.Rules;
import synclab.core.Schedule;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.grid.GridGame;
import synclab.net.LinkModel;
import synclab.net.LinkQuality;
import synclab.net.internal.link.LinkPlan;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.internal.settings.Direction;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;

/** Turns a scenario's timed changes into schedules, which say what holds at each moment. */
public final class Timetable {
    private Timetable() {}

    public static LinkPlan linksOf(Scenario scenario) {
        return new LinkPlan(
                scenario.get(Settings.LINK_MODEL), linksOf(scenario, Direction.UP), linksOf(scenario, Direction.DOWN));
    }

    /** A player's link settings at a moment. {@link Direction#in} picks out those of one direction. */
    public static Values settingsAt(Scenario scenario, int player, long micros) {
        return changesOf(scenario, player).stream()
                .filter(change -> 1000L * change.get(Settings.AT_MS) <= micros)
                .reduce(initialOf(scenario, player), Values::plus);
    }

    /** How many connections take turns on a player's uplink, or on its downlink. */
    public static int connectionsSharing(Scenario scenario, int player) {
        if (scenario.get(Settings.LINK_MODEL) != LinkModel.ACCESS) {
            return 1;
        }
        Layout layout = Layout.of(scenario);
        int asNewHost = RecoverySettings.mayTakeOver(scenario, player)
                ? layout.standbyPeersOf(player).size()
                : 0;
        return Math.max(1, layout.peersOf(player).size() + asNewHost);
    }

    /** The start of the run, and the moment of each change, in microseconds. */
    public static LongStream momentsOfChange(Scenario scenario) {
        return LongStream.concat(
                LongStream.of(0), scenario.changes().stream().mapToLong(change -> 1000L * change.get(Settings.AT_MS)));
    }

    private static List<Schedule<LinkQuality>> linksOf(Scenario scenario, Direction direction) {
        return IntStream.rangeClosed(1, scenario.cast().size())
                .mapToObj(player -> linkOf(scenario, player, direction))
                .toList();
    }

    private static Schedule<LinkQuality> linkOf(Scenario scenario, int player, Direction direction) {
        Schedule<LinkQuality> plain = schedule(
                initialOf(scenario, player), changesOf(scenario, player), values -> qualityOf(direction.in(values)));
        return recordingsOf(scenario, player, direction)
                .map(recorded -> Schedule.computed(micros -> recorded.at(micros).applyTo(plain.at(micros), micros)))
                .orElse(plain);
    }

    /** The recordings that one direction of a player's link follows over time. It is empty if there never are any. */
    public static Optional<Schedule<RecordedLink>> recordingsOf(Scenario scenario, int player, Direction direction) {
        RecordedLink initial = RecordedLink.NONE
                .after(scenario.settings(), direction)
                .after(scenario.cast().get(player - 1), direction);
        SortedMap<Long, RecordedLink> byMicros = new TreeMap<>();
        RecordedLink current = initial;
        for (Values change : changesOf(scenario, player)) {
            current = current.after(change, direction);
            byMicros.put(1000L * change.get(Settings.AT_MS), current);
        }
        return initial.followsNothing() && byMicros.values().stream().allMatch(RecordedLink::followsNothing)
                ? Optional.empty()
                : Optional.of(new Schedule<>(initial, byMicros));
    }

    /** The quality that the settings of one direction describe, leaving out any recordings. */
    public static LinkQuality qualityOf(Values values) {
        return new LinkQuality(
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
                values.get(Settings.REPLAY_PERCENT));
    }

    private static Values initialOf(Scenario scenario, int player) {
        return scenario.settings().plus(scenario.cast().get(player - 1));
    }

    private static List<Values> changesOf(Scenario scenario, int player) {
        return scenario.changes().stream()
                .filter(change -> change.find(Settings.CHANGED_PLAYER).orElse(player) == player)
                .toList();
    }

    /** The rules with {@code speed_percent} applied. One node plays by these, so that it disagrees with the rest. */
    static Schedule<Rules> mismatched(Scenario scenario, Rules rules) {
        return schedule(
                scenario.settings(),
                scenario.changes(),
                values -> rules.atSpeedPercent(values.get(Settings.SPEED_PERCENT)));
    }

    /** The same for any game. */
    public static Schedule<EngineGame> mismatchedGame(Scenario scenario, Rules rules) {
        return schedule(scenario.settings(), scenario.changes(), values -> {
            int percent = values.get(Settings.SPEED_PERCENT);
            return Games.isGrid(scenario)
                    ? new GridGame(rules.atSpeedPercent(percent))
                    : Games.adapterOf(scenario, percent);
        });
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
