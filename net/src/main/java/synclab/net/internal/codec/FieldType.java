package synclab.net.internal.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import synclab.core.game.Buttons;
import synclab.core.internal.inputs.Admissions;
import synclab.core.internal.inputs.InputText;
import synclab.core.wire.MalformedMessage;
import synclab.net.internal.codec.Field.Encoding;

/**
 * A type of the {@link Schema}, and how its Java values turn into the plain ones that a {@link Struct} holds.
 *
 * @param name the type's name in {@code synclab.proto}
 * @param comment what {@code synclab.proto} says about a message
 * @param fields a message's fields; any other type has none
 * @param placeholder any value of the type, to stand in for a real one while a message's fields are being listed
 */
record FieldType<T>(
        String name,
        String comment,
        Encoding encoding,
        List<Field> fields,
        T placeholder,
        Function<T, Object> toPlain,
        Function<Object, T> fromPlain) {
    static final FieldType<Integer> NUMBER =
            scalar("uint32", Encoding.NUMBER, 0, Integer::longValue, plain -> Math.toIntExact((Long) plain));
    static final FieldType<Integer> SIGNED =
            scalar("sint32", Encoding.SIGNED, 0, Integer::longValue, plain -> Math.toIntExact((Long) plain));
    static final FieldType<Boolean> FLAG =
            scalar("bool", Encoding.NUMBER, false, flag -> flag ? 1L : 0L, plain -> (Long) plain != 0);
    static final FieldType<Long> HASH = scalar("fixed64", Encoding.HASH, 0L, hash -> hash, plain -> (Long) plain);
    static final FieldType<List<Integer>> INPUTS =
            scalar("string", Encoding.TEXT, List.of(), InputText::of, FieldType::inputs);
    /** Inputs between lockstep peers, which may name late players. */
    static final FieldType<List<Integer>> PEER_INPUTS =
            scalar("string", Encoding.TEXT, List.of(), Admissions::toText, FieldType::peerInputs);

    static final FieldType<Integer> INPUT =
            scalar("string", Encoding.TEXT, Buttons.NONE, input -> InputText.of(input), FieldType::onlyInput);

    /** The type of a message. Its one declaration is run in three ways: to list the fields, to write and to read. */
    static <M> FieldType<M> message(String name, String comment, Function<Fields<M>, M> declaration) {
        List<Field> fields = new ArrayList<>();
        M placeholder = declaration.apply(new Fields.Lister<>(fields));
        Function<M, Object> write = message -> {
            Struct struct = new Struct(fields);
            // A declaration always builds a message. Here only its calls to the writer matter.
            M unused = declaration.apply(new Fields.Writer<>(message, struct));
            return struct;
        };
        Function<Object, M> read = struct -> declaration.apply(new Fields.Reader<>((Struct) struct));
        return new FieldType<>(name, comment, Encoding.MESSAGE, List.copyOf(fields), placeholder, write, read);
    }

    private static <T> FieldType<T> scalar(
            String name, Encoding encoding, T placeholder, Function<T, Object> toPlain, Function<Object, T> fromPlain) {
        return new FieldType<>(name, "", encoding, List.of(), placeholder, toPlain, fromPlain);
    }

    private static List<Integer> inputs(Object letters) {
        return InputText.read((String) letters).orElseThrow(() -> new MalformedMessage("unknown input"));
    }

    private static List<Integer> peerInputs(Object letters) {
        return Admissions.read((String) letters).orElseThrow(() -> new MalformedMessage("unknown input"));
    }

    private static int onlyInput(Object letters) {
        List<Integer> inputs = inputs(letters);
        if (inputs.size() != 1) {
            throw new MalformedMessage("a command is one input");
        }
        return inputs.get(0);
    }
}
