package synclab.core.internal.inputs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import synclab.core.game.Buttons;

/**
 * Packed inputs as text. One button is its letter: U, D, L, R, F or J. S is none, and X leaves. Several buttons, or an
 * aim in degrees, go in brackets: {@code (RF@90)}.
 */
public final class InputText {
    /** Matches one input. It has no groups, so it can be part of a larger pattern. */
    public static final String PATTERN = "[UDLRFJSX]|\\([UDLRFJ]{1,6}\\)|\\([UDLRFJ]{0,6}@\\d{1,3}\\)";

    /** The letter of each button, from the lowest bit. */
    private static final String LETTERS = "UDLRFJ";

    private static final Pattern ONE = Pattern.compile(PATTERN);

    private InputText() {}

    public static String of(int input) {
        if (GridInputs.isPlain(input)) {
            return String.valueOf(GridInputs.nearest(input).letter());
        }
        StringBuilder text = new StringBuilder();
        for (int bit = 0; bit < LETTERS.length(); bit++) {
            if (Buttons.holds(input, 1 << bit)) {
                text.append(LETTERS.charAt(bit));
            }
        }
        Buttons.aim(input).ifPresent(degrees -> text.append('@').append(degrees));
        return text.length() == 1 ? text.toString() : "(" + text + ")";
    }

    public static String of(List<Integer> inputs) {
        StringBuilder text = new StringBuilder();
        inputs.forEach(input -> text.append(of(input)));
        return text.toString();
    }

    /** The inputs of a text that holds nothing else. An angle of 360 or more goes on round the circle. */
    public static Optional<List<Integer>> read(String text) {
        List<Integer> inputs = new ArrayList<>();
        Matcher next = ONE.matcher(text);
        for (int at = 0; at < text.length(); at = next.end()) {
            if (!next.region(at, text.length()).lookingAt()) {
                return Optional.empty();
            }
            inputs.add(inputOf(next.group()));
        }
        return Optional.of(inputs);
    }

    private static int inputOf(String word) {
        int input = word.equals("X") ? GridInputs.LEAVE : Buttons.NONE;
        for (int bit = 0; bit < LETTERS.length(); bit++) {
            input |= word.indexOf(LETTERS.charAt(bit)) < 0 ? 0 : 1 << bit;
        }
        int aim = word.indexOf('@');
        return aim < 0 ? input : input | Buttons.aimed(Integer.parseInt(word.substring(aim + 1, word.length() - 1)));
    }
}
