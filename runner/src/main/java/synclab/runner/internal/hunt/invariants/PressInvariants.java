package synclab.runner.internal.hunt.invariants;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import synclab.core.Input;
import synclab.core.game.Buttons;
import synclab.core.internal.inputs.Chords;
import synclab.core.internal.inputs.InputText;
import synclab.runner.NodeNames;
import synclab.runner.TraceEvent;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.Keys;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;

/**
 * One press is one action. A press that no tick read is given at the next input, or the latest of them if there were
 * several; and a press that lasts no more than a tick is given only once. Keys that roll from one to another with no
 * release in between have further rules, and are not judged here. In a game of chords, each part of a chord is judged
 * by itself, and a press of fire or jump must be given with its aim.
 */
final class PressInvariants {
    /** Each press is compared with every input, so a longer recording is not checked. */
    private static final int MAX_PRESSES = 100;

    private static final List<Integer> PARTS_OF_A_CHORD =
            List.of(Chords.LEFT_AND_RIGHT, Chords.UP_AND_DOWN, Buttons.FIRE, Buttons.JUMP);

    /** {@code part} is the mask of the buttons that are being judged, and {@code key} is the one that went down. */
    private record Press(int part, int key, int aim, long fromMillis, long toMillis) {
        /** An input has one aim, so a press of fire waits behind one of jump that aims elsewhere, and the other way round. */
        boolean waitsBehind(int input) {
            return Buttons.holds(key, Chords.ACTIONS)
                    && (input & Chords.ACTIONS) == (Chords.ACTIONS & ~key)
                    && Chords.aimOf(input) != aim;
        }
    }

    private PressInvariants() {}

    static void check(CheckedRun run) {
        List<Values> players = run.scenario.players();
        for (int number = 1; number <= players.size(); number++) {
            int player = number;
            for (int part : Games.isGrid(run.scenario) ? List.of(Chords.BUTTONS) : PARTS_OF_A_CHORD) {
                players.get(player - 1)
                        .find(Settings.KEYS)
                        .flatMap(keys -> separatePresses(keys, part))
                        .ifPresent(presses -> check(run, player, presses));
            }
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
            sincePress = withoutTheWait(press, sincePress);
            if (!sincePress.isEmpty() && sincePress.get(0).micros() / 1000 < endMillis) {
                checkPress(run, player, press, sincePress);
            }
        }
    }

    /** Leaves out the first ticks, as long as their last input has no room for the press. An earlier one is a filler. */
    private static List<TraceEvent.InputGiven> withoutTheWait(Press press, List<TraceEvent.InputGiven> inputs) {
        int from = 0;
        for (int index = 0; index < inputs.size(); index++) {
            if (index + 1 == inputs.size()
                    || inputs.get(index + 1).micros() != inputs.get(index).micros()) {
                if (!press.waitsBehind(inputs.get(index).buttons())) {
                    break;
                }
                from = index + 1;
            }
        }
        return inputs.subList(from, inputs.size());
    }

    /** The {@code inputs} are those that were given from this press until the next. */
    private static void checkPress(CheckedRun run, int player, Press press, List<TraceEvent.InputGiven> inputs) {
        long firstMicros = inputs.get(0).micros();
        List<Long> actions = inputs.stream()
                .filter(given -> Buttons.holds(given.buttons(), press.part()))
                .map(TraceEvent.InputGiven::micros)
                .toList();
        long ticksWhileDown = inputs.stream()
                .map(TraceEvent.InputGiven::micros)
                .filter(micros -> micros / 1000 < press.toMillis())
                .distinct()
                .count();
        boolean rightKey = inputs.stream()
                .map(given -> given.buttons() & press.part())
                .allMatch(key -> key == Buttons.NONE || key == press.key());
        boolean rightAim = !Buttons.holds(press.key(), Chords.ACTIONS)
                || inputs.stream()
                        .filter(given -> Buttons.holds(given.buttons(), press.key()))
                        .limit(1)
                        .allMatch(given -> Chords.aimOf(given.buttons()) == press.aim());
        boolean once = ticksWhileDown > 1 || actions.size() == 1;
        run.require(
                CheckKind.ONE_PRESS_ONE_ACTION,
                rightKey && rightAim && once && actions.contains(firstMicros),
                () -> NodeNames.of(player) + " pressed " + InputText.of(press.key()) + " from " + press.fromMillis()
                        + " to "
                        + press.toMillis() + " ms, which gave " + actions.size() + " actions"
                        + (rightKey ? "" : ", not all of that key") + (rightAim ? "" : ", with another aim"));
    }

    /** Empty unless every key of that part is let go before the next is pressed. */
    private static Optional<List<Press>> separatePresses(Keys keys, int part) {
        List<Map.Entry<Long, Integer>> changes = new ArrayList<>();
        int held = Buttons.NONE;
        for (Map.Entry<Long, Integer> change :
                ScenarioInternals.get().pressesOf(keys).entrySet()) {
            if ((change.getValue() & part) != held) {
                held = change.getValue() & part;
                changes.add(change);
            }
        }
        if (changes.size() % 2 != 0 || changes.size() > 2 * MAX_PRESSES) {
            return Optional.empty();
        }
        List<Press> presses = new ArrayList<>();
        for (int at = 0; at < changes.size(); at += 2) {
            Map.Entry<Long, Integer> down = changes.get(at);
            Map.Entry<Long, Integer> up = changes.get(at + 1);
            if (Buttons.holds(up.getValue(), part)) {
                return Optional.empty();
            }
            presses.add(
                    new Press(part, down.getValue() & part, Chords.aimOf(down.getValue()), down.getKey(), up.getKey()));
        }
        return Optional.of(presses);
    }
}
