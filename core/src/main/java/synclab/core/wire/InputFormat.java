package synclab.core.wire;

import static synclab.core.internal.inputs.GridInputs.ALL_BUTTONS;

import java.util.List;
import synclab.core.Input;
import synclab.core.internal.IntList;
import synclab.core.internal.inputs.Admissions;
import synclab.core.internal.inputs.GridInputs;
import synclab.core.internal.inputs.InputText;

/**
 * An input in the binary format. One of the grid game's is its ASCII letter. Other buttons are one byte too: their bits,
 * which stay below every letter. An input with an aim is the letter A, and then the packed input in two bytes.
 */
final class InputFormat {
    private static final int AIMED = 'A';
    private static final int NAMING = 'N';

    /** By first byte: the input that it stands for, or -1. */
    private static final int[] BY_BYTE = new int[256];

    /** The other way round, for the inputs that have no aim. */
    private static final int[] BY_BUTTONS = new int[ALL_BUTTONS + 1];

    static {
        for (int input = 0; input <= ALL_BUTTONS; input++) {
            BY_BUTTONS[input] =
                    GridInputs.isPlain(input) ? GridInputs.nearest(input).letter() : input;
        }
        for (int head = 0; head < BY_BYTE.length; head++) {
            BY_BYTE[head] = head <= ALL_BUTTONS && !GridInputs.isPlain(head)
                    ? head
                    : Input.ofLetter((char) head).map(GridInputs::pack).orElse(-1);
        }
    }

    private InputFormat() {}

    /** The first byte's top bit is free, so a caller may pass it as {@code flag}. */
    static void write(ByteWriter out, int input, int flag) {
        if (input <= ALL_BUTTONS) {
            out.u8(BY_BUTTONS[input] | flag);
        } else if (input == GridInputs.LEAVE) {
            out.u8(Input.LEAVE.letter() | flag);
        } else {
            out.u8(AIMED | flag).u16(input);
        }
    }

    /** The input whose first byte has just been read. */
    static int read(ByteReader in, int head) {
        int known = BY_BYTE[head];
        return known >= 0 && !in.isLabelling() ? known : readAndExplain(in, head);
    }

    /** The long way, for an input with an aim, for a bad byte, and for the packet inspector. */
    private static int readAndExplain(ByteReader in, int head) {
        if (head == AIMED) {
            in.explain("aimed");
        }
        int input = head == AIMED ? in.u16("aimed_input") : BY_BYTE[head];
        if (!GridInputs.isValid(input)) {
            throw new MalformedMessage("unknown input");
        }
        if (in.isLabelling()) {
            in.explain(InputText.of(input));
        }
        return input;
    }

    static void writeAll(ByteWriter out, List<Integer> inputs) {
        out.varint(inputs.size());
        for (int i = 0; i < inputs.size(); i++) {
            write(out, inputs.get(i), 0);
        }
    }

    static List<Integer> readAll(ByteReader in) {
        int count = in.count("inputs");
        int[] inputs = new int[count];
        for (int i = 0; i < count; i++) {
            inputs[i] = read(in, in.u8("input"));
        }
        return IntList.over(inputs);
    }

    /** Inputs between lockstep peers. One that names a late player has the letter N and that seat before it. */
    static void writeOfPeers(ByteWriter out, List<Integer> inputs) {
        out.varint(inputs.size());
        for (int i = 0; i < inputs.size(); i++) {
            int input = inputs.get(i);
            if (Admissions.named(input) != 0) {
                out.u8(NAMING).u8(Admissions.named(input));
            }
            write(out, Admissions.keysOf(input), 0);
        }
    }

    static List<Integer> readOfPeers(ByteReader in) {
        int count = in.count("inputs");
        int[] inputs = new int[count];
        for (int i = 0; i < count; i++) {
            int head = in.u8("input");
            int player = 0;
            if (head == NAMING) {
                in.explain("admits");
                player = in.u8("late_player");
                head = in.u8("input");
            }
            inputs[i] = Admissions.naming(player, read(in, head));
        }
        return IntList.over(inputs);
    }
}
