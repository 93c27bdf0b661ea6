package synclab.core.internal.inputs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import synclab.core.game.Buttons;

/**
 * An input between lockstep peers may also name a late player. In another player's input that announces the latecomer.
 * In the latecomer's own place in a frame it means "enters now". No game is ever given these bits.
 *
 * <p>As text the name comes first: {@code +3R} is the key R, with player 3 announced.
 */
public final class Admissions {
    /** The highest seat that can be named. It fits a byte. */
    public static final int HIGHEST_SEAT = 255;

    private static final int SHIFT = 16;
    private static final Pattern ONE = Pattern.compile("(?:\\+([1-9]\\d{0,2}))?(" + InputText.PATTERN + ")");

    private Admissions() {}

    public static int naming(int player, int input) {
        return input | player << SHIFT;
    }

    /** What stands in a late player's place in the frame in which it enters. */
    public static int entryOf(int player) {
        return naming(player, Buttons.NONE);
    }

    /** The player whom an input names, or 0. */
    public static int named(int input) {
        return input >>> SHIFT;
    }

    /** The input without any name. */
    public static int keysOf(int input) {
        return input & ((1 << SHIFT) - 1);
    }

    public static List<Integer> keysOf(List<Integer> inputs) {
        return inputs.stream().map(Admissions::keysOf).toList();
    }

    public static String toText(List<Integer> inputs) {
        StringBuilder text = new StringBuilder();
        for (int input : inputs) {
            text.append(named(input) == 0 ? "" : "+" + named(input)).append(InputText.of(keysOf(input)));
        }
        return text.toString();
    }

    /** The inputs of a text that holds nothing else. */
    public static Optional<List<Integer>> read(String text) {
        if (text.indexOf('+') < 0) {
            return InputText.read(text);
        }
        List<Integer> inputs = new ArrayList<>();
        Matcher next = ONE.matcher(text);
        for (int at = 0; at < text.length(); at = next.end()) {
            if (!next.region(at, text.length()).lookingAt()) {
                return Optional.empty();
            }
            int player = next.group(1) == null ? 0 : Integer.parseInt(next.group(1));
            if (player > HIGHEST_SEAT) {
                return Optional.empty();
            }
            inputs.add(
                    naming(player, InputText.read(next.group(2)).orElseThrow().get(0)));
        }
        return Optional.of(inputs);
    }
}
