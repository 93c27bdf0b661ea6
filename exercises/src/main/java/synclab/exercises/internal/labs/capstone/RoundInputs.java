package synclab.exercises.internal.labs.capstone;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import synclab.core.game.Buttons;
import synclab.exercises.internal.gamejvm.GameServices;
import synclab.exercises.internal.sequences.Luck;

/** Draws the inputs of one round. */
final class RoundInputs {
    private static final int UP = Buttons.UP;
    private static final int DOWN = Buttons.DOWN;
    private static final int LEFT = Buttons.LEFT;
    private static final int RIGHT = Buttons.RIGHT;
    private static final int FIRE = Buttons.FIRE;
    private static final int JUMP = Buttons.JUMP;

    /** Simple chords come first, so that a first mistake is shown in a simple case. */
    private static final List<Integer> SCRIPT = List.of(
            Buttons.NONE,
            RIGHT,
            UP,
            LEFT,
            DOWN,
            FIRE,
            UP | RIGHT | JUMP,
            DOWN | LEFT | FIRE | JUMP,
            LEFT | RIGHT | FIRE,
            UP | DOWN | FIRE);

    private static final int TICKS_A_CHORD = 25;
    static final int SCRIPT_TICKS = SCRIPT.size() * TICKS_A_CHORD;

    private final Luck luck;
    private final int[] held;

    RoundInputs(Luck luck, int players) {
        this.luck = luck;
        this.held = new int[players];
    }

    /** One input for each player, in order. Each player starts at another point of the script. */
    List<GameServices.Turn> scripted(int tick) {
        return IntStream.range(0, held.length)
                .mapToObj(index -> new GameServices.Turn(
                        index + 1, SCRIPT.get(((tick - 1) / TICKS_A_CHORD + 2 * index) % SCRIPT.size())))
                .toList();
    }

    /** As a server applies them: none, one or several for each player, in any order. */
    List<GameServices.Turn> random() {
        List<GameServices.Turn> turns = new ArrayList<>();
        for (int index = 0; index < held.length; index++) {
            for (int count = luck.oneOf(0, 1, 1, 1, 2); count > 0; count--) {
                if (luck.oneIn(10)) {
                    int aim = luck.oneIn(4) ? Buttons.aimed(luck.between(0, 359)) : Buttons.NONE;
                    held[index] = luck.between(0, UP | DOWN | LEFT | RIGHT | FIRE | JUMP) | aim;
                }
                turns.add(new GameServices.Turn(index + 1, held[index]));
            }
        }
        return luck.shuffled(turns);
    }

    /** Such as {@code UP | FIRE}. */
    static String describe(int input) {
        List<String> names = List.of("UP", "DOWN", "LEFT", "RIGHT", "FIRE", "JUMP");
        List<String> parts = new ArrayList<>();
        for (int bit = 0; bit < names.size(); bit++) {
            if (Buttons.holds(input, 1 << bit)) {
                parts.add(names.get(bit));
            }
        }
        Buttons.aim(input).ifPresent(degrees -> parts.add("aimed(" + degrees + ")"));
        return parts.isEmpty() ? "NONE" : String.join(" | ", parts);
    }
}
