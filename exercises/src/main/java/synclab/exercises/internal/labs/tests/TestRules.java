package synclab.exercises.internal.labs.tests;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.runner.internal.settings.Direction;
import synclab.runner.internal.settings.Section;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;

/** What a test may hold. The limits on its size keep any answer quick to mark. */
final class TestRules {
    static final int MOST_TESTS = 20;
    static final int MOST_CHARACTERS = 10_000;
    static final int MOST_SECONDS = 30;

    /**
     * For all the tests of one promise together. Time alone does not bound the work: fast clocks on a slow link repeat
     * hundreds of inputs in every packet.
     */
    static final int MOST_BYTES = 500_000;

    private static final int MOST_TICKS = 300;
    private static final int MOST_PLAYERS = 4;
    private static final int MOST_EXPECTATIONS = 3;

    private static final List<Setting<?>> FREE = List.of(
            Settings.NAME,
            Settings.SEED,
            Settings.TICKS,
            Settings.named("bots"),
            Settings.BOTS_PLAY,
            Settings.SPEED_PERCENT);

    private static final List<Setting<?>> KEPT = Stream.of(Section.values())
            .filter(section -> !section.repeats())
            .flatMap(section -> section.settings().stream())
            .filter(setting ->
                    !FREE.contains(setting) && !Direction.everyLinkSetting().contains(setting))
            .toList();

    private TestRules() {}

    /** The keys and tables in which the test departs from the client's game. To spell out a default is no change. */
    static List<String> changes(Scenario starter, Scenario test) {
        List<String> changes = new ArrayList<>();
        for (Setting<?> setting : KEPT) {
            if (!valueOf(setting, starter).equals(valueOf(setting, test))) {
                changes.add(setting.path());
            }
        }
        // Each of these two is worked out from the other, and the starter has the first.
        if (changes.contains(Settings.TICK_MS.path())) {
            changes.remove(Settings.TICK_HZ.path());
        }
        if (!test.calls().isEmpty()) {
            changes.add(Section.CALL.header());
        }
        if (!test.channels().equals(starter.channels())) {
            changes.add(Section.CHANNEL.header());
        }
        return changes;
    }

    /** What there is too much of, if anything. */
    static Optional<String> excess(Scenario test) {
        return excess(test.get(Settings.TICKS), MOST_TICKS, "ticks")
                .or(() -> excess(test.players().size(), MOST_PLAYERS, "players"))
                .or(() -> excess(test.expectations().size(), MOST_EXPECTATIONS, "expectations"));
    }

    static Optional<String> excess(int count, int most, String things) {
        return count > most ? Optional.of("has " + count + " " + things + ", and may have " + most) : Optional.empty();
    }

    private static Optional<?> valueOf(Setting<?> setting, Scenario scenario) {
        // This is the only kept setting with no default.
        return setting == Settings.STOP_MS ? scenario.settings().find(setting) : Optional.of(scenario.get(setting));
    }
}
