package synclab.runner.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import synclab.core.Input;
import synclab.runner.NodeNames;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Keys;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;

/**
 * One press is one action. A press that no tick read is given at the next input, or the latest of them if there were
 * several; and a press that lasts no more than a tick is given only once. Keys that roll from one to another with no
 * release in between have further rules, and are not judged here.
 */
final class PressInvariants {
    private record Press(char letter, long fromMillis, long toMillis) {}

    private PressInvariants() {}

    static void check(Evidence run) {
        List<Values> players = run.scenario.players();
        for (int number = 1; number <= players.size(); number++) {
            int player = number;
            players.get(player - 1)
                    .find(Settings.KEYS)
                    .flatMap(PressInvariants::separatePresses)
                    .ifPresent(presses -> check(run, player, presses));
        }
    }

    private static void check(Evidence run, int player, List<Press> presses) {
        List<TraceEvent.InputGiven> inputs = run.events(TraceEvent.InputGiven.class).stream()
                .filter(given -> given.node() == player && given.input() != Input.LEAVE)
                .toList();
        // The last input may be one that an automatic delay adds, with the tick's own reading of the keys never made.
        long endMillis = inputs.isEmpty() ? 0 : inputs.get(inputs.size() - 1).micros() / 1000;
        for (int index = 0; index < presses.size(); index++) {
            Press press = presses.get(index);
            long nextPress = index + 1 < presses.size() ? presses.get(index + 1).fromMillis() : Long.MAX_VALUE;
            List<TraceEvent.InputGiven> its = inputs.stream()
                    .filter(given -> press.fromMillis() <= given.micros() / 1000 && given.micros() / 1000 < nextPress)
                    .toList();
            if (!its.isEmpty() && its.get(0).micros() / 1000 < endMillis) {
                checkPress(run, player, press, its);
            }
        }
    }

    /** The {@code inputs} are those that were given from this press until the next. */
    private static void checkPress(Evidence run, int player, Press press, List<TraceEvent.InputGiven> inputs) {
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
        boolean rightKey = inputs.stream()
                .allMatch(given -> given.input() == Input.STAY || given.input().letter() == press.letter());
        boolean once = ticksWhileDown > 1 || actions.size() == 1;
        run.require(
                "one_press_one_action",
                rightKey && once && actions.contains(firstMicros),
                () -> NodeNames.of(player) + " pressed " + press.letter() + " from " + press.fromMillis() + " to "
                        + press.toMillis() + " ms, which gave " + actions.size() + " actions"
                        + (rightKey ? "" : ", not all of that key"));
    }

    /** Empty unless every key is let go before the next is pressed. */
    private static Optional<List<Press>> separatePresses(Keys keys) {
        if (!keys.toString().matches("(\\d+:[^S] \\d+:S ?){1,100}")) {
            return Optional.empty();
        }
        String[] words = keys.toString().split("[ :]", -1);
        List<Press> presses = new ArrayList<>();
        for (int at = 0; at < words.length; at += 4) {
            presses.add(new Press(words[at + 1].charAt(0), Long.parseLong(words[at]), Long.parseLong(words[at + 2])));
        }
        return Optional.of(presses);
    }
}
