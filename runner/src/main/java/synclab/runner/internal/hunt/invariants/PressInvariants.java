package synclab.runner.internal.hunt.invariants;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import synclab.core.Input;
import synclab.runner.NodeNames;
import synclab.runner.TraceEvent;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.Keys;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;

/**
 * One press is one action. A press that no tick read is given at the next input, or the latest of them if there were
 * several; and a press that lasts no more than a tick is given only once. Keys that roll from one to another with no
 * release in between have further rules, and are not judged here.
 */
final class PressInvariants {
    /** Each press is compared with every input, so a longer recording is not checked. */
    private static final int MAX_PRESSES = 100;

    private record Press(Input key, long fromMillis, long toMillis) {}

    private PressInvariants() {}

    static void check(CheckedRun run) {
        List<Values> players = run.scenario.players();
        for (int number = 1; number <= players.size(); number++) {
            int player = number;
            players.get(player - 1)
                    .find(Settings.KEYS)
                    .flatMap(PressInvariants::separatePresses)
                    .ifPresent(presses -> check(run, player, presses));
        }
    }

    private static void check(CheckedRun run, int player, List<Press> presses) {
        List<TraceEvent.InputGiven> inputs = run.events(TraceEvent.InputGiven.class).stream()
                .filter(given -> given.node() == player && given.input() != Input.LEAVE)
                .toList();
        // The last tick is not judged. An automatic delay may have spent the last input there on padding, before the
        // keys
        // were read.
        long endMillis = inputs.isEmpty() ? 0 : inputs.get(inputs.size() - 1).micros() / 1000;
        for (int index = 0; index < presses.size(); index++) {
            Press press = presses.get(index);
            long nextPress = index + 1 < presses.size() ? presses.get(index + 1).fromMillis() : Long.MAX_VALUE;
            List<TraceEvent.InputGiven> sincePress = inputs.stream()
                    .filter(given -> press.fromMillis() <= given.micros() / 1000 && given.micros() / 1000 < nextPress)
                    .toList();
            if (!sincePress.isEmpty() && sincePress.get(0).micros() / 1000 < endMillis) {
                checkPress(run, player, press, sincePress);
            }
        }
    }

    /** The {@code inputs} are those that were given from this press until the next. */
    private static void checkPress(CheckedRun run, int player, Press press, List<TraceEvent.InputGiven> inputs) {
        long firstMicros = inputs.get(0).micros();
        List<Long> actions = inputs.stream()
                .filter(given -> given.input() != Input.STAY)
                .map(TraceEvent.InputGiven::micros)
                .toList();
        long ticksWhileDown = inputs.stream()
                .map(TraceEvent.InputGiven::micros)
                .filter(micros -> micros / 1000 < press.toMillis())
                .distinct()
                .count();
        boolean rightKey =
                inputs.stream().allMatch(given -> given.input() == Input.STAY || given.input() == press.key());
        boolean once = ticksWhileDown > 1 || actions.size() == 1;
        run.require(
                CheckKind.ONE_PRESS_ONE_ACTION,
                rightKey && once && actions.contains(firstMicros),
                () -> NodeNames.of(player) + " pressed " + press.key().letter() + " from " + press.fromMillis() + " to "
                        + press.toMillis() + " ms, which gave " + actions.size() + " actions"
                        + (rightKey ? "" : ", not all of that key"));
    }

    /** Empty unless every key is let go before the next is pressed. */
    private static Optional<List<Press>> separatePresses(Keys keys) {
        List<Map.Entry<Long, Input>> changes =
                List.copyOf(ScenarioInternals.get().pressesOf(keys).entrySet());
        if (changes.size() % 2 != 0 || changes.size() > 2 * MAX_PRESSES) {
            return Optional.empty();
        }
        List<Press> presses = new ArrayList<>();
        for (int at = 0; at < changes.size(); at += 2) {
            Map.Entry<Long, Input> down = changes.get(at);
            Map.Entry<Long, Input> up = changes.get(at + 1);
            if (down.getValue() == Input.STAY || up.getValue() != Input.STAY) {
                return Optional.empty();
            }
            presses.add(new Press(down.getValue(), down.getKey(), up.getKey()));
        }
        return Optional.of(presses);
    }
}
