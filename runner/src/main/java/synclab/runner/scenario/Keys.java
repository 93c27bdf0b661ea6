package synclab.runner.scenario;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import synclab.core.Controller;
import synclab.core.Input;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.internal.inputs.GridInputs;
import synclab.core.internal.inputs.InputText;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;

/**
 * A player's inputs by time, such as {@code 0:R 1500:D 2200:S}: each key is held from that millisecond
 * on. A player is not always asked for an input while a key is down, so a game reads these through a
 * {@code KeyReader}, which remembers a press until it has been given.
 *
 * <p>For a chord, such as {@code 500:(RJ)}, the methods here give the grid game's nearest key. A run gives the chord.
 */
public final class Keys implements Controller {
    public static final Keys NONE = new Keys(new TreeMap<>());
    static final ErrorMessage ALLOWED = ErrorCode.ALLOWED_KEYS.with();
    private static final Pattern PRESS = Pattern.compile("(\\d{1,12}) ?: ?" + Script.INPUT + "[ ,]*");

    private final NavigableMap<Long, Integer> presses;

    Keys(NavigableMap<Long, Integer> presses) {
        this.presses = Collections.unmodifiableNavigableMap(presses);
    }

    static Keys parse(String typed) {
        String text = Script.tidy(typed);
        NavigableMap<Long, Integer> presses = new TreeMap<>();
        Matcher press = PRESS.matcher(text);
        for (int at = 0; at < text.length(); at = press.end()) {
            Optional<Integer> input =
                    press.region(at, text.length()).lookingAt() ? Script.inputOf(press.group(2)) : Optional.empty();
            if (input.isEmpty() || (!presses.isEmpty() && Long.parseLong(press.group(1)) <= presses.lastKey())) {
                throw ErrorCode.BAD_KEYS.error(
                        Words.quote(text.substring(at)), ALLOWED, ErrorCode.INPUT_LETTERS.with());
            }
            presses.put(Long.parseLong(press.group(1)), input.get());
        }
        return new Keys(presses);
    }

    NavigableMap<Long, Integer> presses() {
        return presses;
    }

    /** A copy in which {@code input} is held from {@code fromMillis} on, in place of any later keys. */
    public Keys holding(Input input, long fromMillis) {
        return holdingButtons(GridInputs.pack(input), fromMillis);
    }

    Keys holdingButtons(int buttons, long fromMillis) {
        NavigableMap<Long, Integer> longer = new TreeMap<>(presses.headMap(fromMillis, false));
        if (buttonsAt(fromMillis - 1) != buttons) {
            longer.put(fromMillis, buttons);
        }
        return new Keys(longer);
    }

    /** Each key pressed after the first moment and up to the second, in order. A release is {@code STAY}. */
    public List<Input> changesBetween(long afterMillis, long throughMillis) {
        return presses.subMap(afterMillis + 1, throughMillis + 1).values().stream()
                .map(GridInputs::nearest)
                .toList();
    }

    /** The millisecond of each of {@link #changesBetween}. */
    public List<Long> momentsBetween(long afterMillis, long throughMillis) {
        return List.copyOf(presses.subMap(afterMillis + 1, throughMillis + 1).keySet());
    }

    public Input downAt(long millis) {
        return GridInputs.nearest(buttonsAt(millis));
    }

    private int buttonsAt(long millis) {
        Map.Entry<Long, Integer> latest = presses.floorEntry(millis);
        return latest == null ? Buttons.NONE : latest.getValue();
    }

    /** The key that is down at this moment. */
    @Override
    public Input input(int number, long nowMicros, World drawn) {
        return downAt(nowMicros / 1000);
    }

    @Override
    public String toString() {
        return presses.entrySet().stream()
                .map(press -> press.getKey() + ":" + InputText.of(press.getValue()))
                .collect(joining(" "));
    }
}
