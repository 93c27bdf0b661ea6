package synclab.exercises.internal.ownlabs.cases;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;
import synclab.exercises.internal.ownlabs.folder.TomlText;
import synclab.exercises.internal.ownlabs.folder.WholeRange;
import synclab.exercises.internal.pipe.PlainValue;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.files.TextFile;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Words;

/** Reads a case's arguments and results as the starter's types, and writes them out again. */
final class CaseValues {
    private static final String SUPPORTED =
            "byte, short, int, long, boolean, String, the starter's records, and arrays or Lists of those";
    private static final String ANY = "any";
    private static final Pattern SEQUENCE = Pattern.compile("(.+)\\[]|List<(.+)>");

    /** A byte may also be written unsigned, as packets usually are. */
    private static final Map<String, WholeRange> WHOLE_NUMBERS = Map.of(
            "byte", new WholeRange(Byte.MIN_VALUE, 0xFF),
            "short", new WholeRange(Short.MIN_VALUE, Short.MAX_VALUE),
            "int", new WholeRange(Integer.MIN_VALUE, Integer.MAX_VALUE),
            "long", new WholeRange(Long.MIN_VALUE, Long.MAX_VALUE));

    private static final Map<String, String> UNBOXED =
            Map.of("Byte", "byte", "Short", "short", "Integer", "int", "Long", "long", "Boolean", "boolean");

    private final Map<String, List<JavaMembers.Variable>> records;
    private final boolean mayBeRandom;

    CaseValues(StarterClass starter, boolean mayBeRandom) {
        this.records = starter.records();
        this.mayBeRandom = mayBeRandom;
    }

    /** {@code toml} is as the TOML library gives it. The result uses its luck only where the value is random. */
    Function<Luck, PlainValue> read(Object toml, String type) {
        return read(toml, type, 0);
    }

    /** Returns the type, or throws if a case cannot hold every value of it. */
    String supported(String type) {
        Deque<String> types = new ArrayDeque<>(List.of(type));
        Set<String> seen = new HashSet<>();
        while (!types.isEmpty()) {
            String next = unboxed(types.pop());
            if (!seen.add(next) || WHOLE_NUMBERS.containsKey(next) || next.equals("boolean") || next.equals("String")) {
                continue;
            }
            itemTypeOf(next)
                    .ifPresentOrElse(types::add, () -> fieldsOf(next).forEach(field -> types.add(field.type())));
        }
        return type;
    }

    /** The value in TOML, which is also how a failure shows it. */
    static String written(PlainValue value) {
        return switch (value.kind()) {
            case NOTHING -> "nothing";
            case NUMBER -> Long.toString(value.number());
            case BOOLEAN -> Boolean.toString(value.number() != 0);
            case TEXT -> TomlText.quoted(value.text());
            case LIST -> "[" + written(value.items()) + "]";
            case RECORD -> {
                List<String> names = List.of(value.text().split(",", -1));
                yield IntStream.range(0, Math.min(names.size(), value.items().size()))
                        .mapToObj(index -> keyOf(names.get(index)) + " = "
                                + written(value.items().get(index)))
                        .collect(joining(", ", "{ ", " }"));
            }
        };
    }

    static String written(List<PlainValue> values) {
        return values.stream().map(CaseValues::written).collect(joining(", "));
    }

    static List<PlainValue> drawAll(List<Function<Luck, PlainValue>> values, Luck luck) {
        return values.stream().map(value -> value.apply(luck)).toList();
    }

    private Function<Luck, PlainValue> read(Object toml, String declared, int depth) {
        String type = unboxed(declared);
        WholeRange limits = WHOLE_NUMBERS.get(type);
        if (limits != null) {
            return readNumber(toml, type, limits);
        } else if (type.equals("boolean")) {
            if (toml.equals(ANY)) {
                requireRandom();
                return luck -> PlainValue.ofBoolean(luck.oneIn(2));
            }
            PlainValue truth = PlainValue.ofBoolean(as(Boolean.class, toml, type, "true or false"));
            return luck -> truth;
        } else if (type.equals("String")) {
            String text = as(String.class, toml, type, "text in \"quotes\"");
            if (text.indexOf(TextFile.UNREADABLE) >= 0) {
                throw ErrorCode.NOT_UTF8.error();
            }
            return luck -> PlainValue.ofText(text);
        } else if (depth == PlainValue.DEEPEST) {
            throw new BadInput("this is nested too deep. Use up to " + PlainValue.DEEPEST
                    + " lists and records inside one another.");
        }
        Optional<String> itemType = itemTypeOf(type);
        if (itemType.isPresent()) {
            List<Function<Luck, PlainValue>> items =
                    as(TomlArray.class, toml, type, "a list in [brackets]").toList().stream()
                            .map(item -> read(item, itemType.get(), depth + 1))
                            .toList();
            return luck -> PlainValue.ofList(drawAll(items, luck));
        }
        return readRecord(toml, type, depth);
    }

    private Function<Luck, PlainValue> readNumber(Object toml, String type, WholeRange limits) {
        Optional<WholeRange> random = WholeRange.of(toml);
        random.ifPresent(unused -> requireRandom());
        WholeRange range = random.orElseGet(() -> {
            long number = as(Long.class, toml, type, "a whole number");
            return new WholeRange(number, number);
        });
        if (range.least() < limits.least() || range.most() > limits.most()) {
            throw new BadInput(Words.brief(toml.toString()) + " does not fit the starter's " + type + ". Use "
                    + limits.least() + " to " + limits.most() + ".");
        }
        return luck -> {
            long number = range.least() + Math.floorMod(luck.next(), range.size());
            return PlainValue.ofNumber(type.equals("byte") ? (byte) number : number);
        };
    }

    private Function<Luck, PlainValue> readRecord(Object toml, String type, int depth) {
        List<JavaMembers.Variable> fields = fieldsOf(type);
        List<String> names = fields.stream().map(JavaMembers.Variable::name).toList();
        String form = names.stream().map(name -> name + " = ...").collect(joining(", ", "{ ", " }"));
        TomlTable table = as(TomlTable.class, toml, type, form);
        if (!table.keySet().equals(Set.copyOf(names))) {
            throw new BadInput("the starter's " + type + " has other fields than these. Write " + form + ".");
        }
        List<Function<Luck, PlainValue>> values = fields.stream()
                .map(field -> read(requireNonNull(table.get(List.of(field.name()))), field.type(), depth + 1))
                .toList();
        return luck -> PlainValue.ofRecord(names, drawAll(values, luck));
    }

    private List<JavaMembers.Variable> fieldsOf(String type) {
        List<JavaMembers.Variable> fields = records.get(type);
        if (fields == null) {
            throw new BadInput("a case cannot hold the starter's type " + type + ". Use " + SUPPORTED + ".");
        }
        return fields;
    }

    private void requireRandom() {
        if (!mayBeRandom) {
            throw new BadInput("only the arguments of a case that has \"rounds\" can be random. Write one value.");
        }
    }

    private static <T> T as(Class<T> wanted, Object toml, String type, String form) {
        if (!wanted.isInstance(toml)) {
            String given = toml instanceof TomlArray
                    ? "a list"
                    : toml instanceof TomlTable
                            ? "a table"
                            : toml instanceof String text ? '"' + Words.brief(text) + '"' : toml.toString();
            throw new BadInput("this gives " + given + " where the starter has " + type + ". Write " + form + ".");
        }
        return wanted.cast(toml);
    }

    private static Optional<String> itemTypeOf(String type) {
        Matcher sequence = SEQUENCE.matcher(type);
        return sequence.matches() ? Optional.of(sequence.group(sequence.group(1) == null ? 2 : 1)) : Optional.empty();
    }

    private static String unboxed(String type) {
        return UNBOXED.getOrDefault(type, type);
    }

    private static String keyOf(String field) {
        return field.matches("\\w+") ? field : TomlText.quoted(field);
    }
}
