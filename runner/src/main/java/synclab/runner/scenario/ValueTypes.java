package synclab.runner.scenario;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import synclab.core.Position;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.internal.toml.TypedText;

/** Every {@link ValueType} other than a number, which is a {@link Range}. */
final class ValueTypes {
    private static final int LONGEST_NAME = 200;

    static final ValueType<Boolean> SWITCH =
            of(anyOf(Stream.of("true", "false")), ValueTypes::readSwitch, String::valueOf);

    static final ValueType<Long> SEED = of(ErrorCode.ALLOWED_SEED.with(), Range::wholeNumber, String::valueOf);

    static final ValueType<String> NAME =
            of(ErrorCode.ALLOWED_LINE.with(LONGEST_NAME), ValueTypes::readName, ValueType::tomlString);

    static final ValueType<Preset> PRESET = of(
            anyOf(Stream.of(Preset.values()).map(preset -> ValueType.tomlString(preset.key()))),
            raw -> Stream.of(Preset.values())
                    .filter(preset ->
                            preset.key().equals(Words.fold(raw.toString()).replace("fiber", "fibre")))
                    .findFirst(),
            preset -> ValueType.tomlString(preset.key()));

    static final ValueType<Position> CELL = of(
            ErrorCode.ALLOWED_CELL.with(),
            ValueTypes::readCell,
            cell -> "[" + cell.x() / Position.CELL + ", " + cell.y() / Position.CELL + "]");

    static final ValueType<Script> SCRIPT = text(Script.ALLOWED, Script::parse);

    static final ValueType<Keys> KEYS = text(Keys.ALLOWED, Keys::parse);

    private ValueTypes() {}

    static <E extends Enum<E>> ValueType<E> choice(E[] choices) {
        return of(
                anyOf(Words.keysOf(choices).stream().map(ValueType::tomlString)),
                raw -> Words.find(choices, choiceText(raw)),
                choice -> ValueType.tomlString(Words.keyOf(choice)));
    }

    /** Cleans a value unless the setting holds free text, in which every character is the author's own. */
    @SuppressWarnings("ReferenceEquality") // There is one such type, and a record's first equals() slows the start.
    static Object cleanedFor(Setting<?> setting, Object raw) {
        return setting.type() == NAME ? raw : cleaned(raw);
    }

    /** Removes any byte-order mark that was pasted into a value. */
    static Object cleaned(Object raw) {
        if (raw instanceof List<?> list) {
            return list.stream().map(ValueTypes::cleaned).toList();
        }
        return raw instanceof String text ? TypedText.withoutByteOrderMarks(text) : raw;
    }

    /** People write {@code false} for the choice "off", and hyphens for underscores. */
    private static String choiceText(Object raw) {
        return Words.fold(raw.toString()).equals("false")
                ? "off"
                : raw.toString().replace('-', '_');
    }

    private static Optional<Boolean> readSwitch(Object raw) {
        return switch (Words.fold(raw.toString())) {
            case "true", "on", "yes", "1" -> Optional.of(true);
            case "false", "off", "no", "0" -> Optional.of(false);
            default -> Optional.empty();
        };
    }

    private static Optional<String> readName(Object raw) {
        return Optional.of(raw)
                .filter(value -> value instanceof String || value instanceof Long)
                .map(value -> value.toString().strip())
                .filter(name -> !name.isEmpty() && name.length() <= LONGEST_NAME)
                .filter(name -> name.chars().noneMatch(Character::isISOControl));
    }

    private static Optional<Position> readCell(Object raw) {
        List<?> parts = raw instanceof List<?> list
                ? list
                : List.of(TypedText.narrow(raw.toString())
                        .replaceAll("[\\[\\]()]", "")
                        .split(",", -1));
        if (parts.size() != 2) {
            return Optional.empty();
        }
        Range axis = Range.whole(0, Settings.SIZE.range().max() - 1, "cells");
        return Optional.of(Position.ofCell(axis.parse(parts.get(0)), axis.parse(parts.get(1))));
    }

    private static ErrorMessage anyOf(Stream<String> choices) {
        return choices.map(ErrorCode.PLAIN_TEXT::with)
                .reduce(ErrorCode.ALLOWED_EITHER::with)
                .orElseThrow();
    }

    private static <T> ValueType<T> text(ErrorMessage allowed, Function<String, T> parse) {
        return of(
                allowed,
                raw -> raw instanceof String text ? Optional.of(parse.apply(text)) : Optional.empty(),
                value -> ValueType.tomlString(String.valueOf(value)));
    }

    private static <T> ValueType<T> of(
            ErrorMessage allowed, Function<Object, Optional<T>> read, Function<T, String> write) {
        return new ValueType<>() {
            @Override
            public T parse(Object raw) {
                return read.apply(raw).orElseThrow(() -> ErrorCode.NOT_ALLOWED.error(Words.quote(raw), allowed));
            }

            @Override
            public String toToml(T value) {
                return write.apply(value);
            }

            @Override
            public String allowed() {
                return allowed.english();
            }
        };
    }
}
