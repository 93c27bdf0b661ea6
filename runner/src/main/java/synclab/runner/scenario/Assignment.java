package synclab.runner.scenario;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.internal.errors.Place;
import synclab.runner.internal.recorded.RecordingFolder;
import synclab.runner.internal.settings.Section;
import synclab.runner.internal.toml.TomlSyntax;
import synclab.runner.internal.toml.TypedText;

/**
 * One setting given on the command line.
 *
 * @param flag how the user wrote it, for messages
 * @param path such as {@code network.latency_ms}, {@code player.2.start} or {@code expect.desyncs}
 */
public record Assignment(String flag, String path, String value) {
    /** Reads the argument of {@code --set}. */
    public static Assignment ofSet(String argument) {
        String flag = "--set " + Words.brief(argument);
        int equals = TypedText.narrow(argument).indexOf('=');
        if (equals < 1) {
            throw ErrorCode.NOT_AN_ASSIGNMENT.errorAt(Place.of(flag));
        }
        return new Assignment(
                flag,
                TypedText.withoutByteOrderMarks(argument.substring(0, equals)),
                unquoted(argument.substring(equals + 1).strip()));
    }

    /**
     * A value pasted from a file may still have its quotes, and then means what it would in the file. Quotes that do
     * not enclose the whole value, as in {@code "a" or "b"}, are part of it.
     */
    private static String unquoted(String value) {
        Optional<String> string = TomlSyntax.stringIn(value);
        if (!value.matches("\"[^\"]*\"|'[^']*'")) {
            return string.orElse(value);
        }
        // No setting needs an escaped tab or line break, so the backslash in "C:\new" was meant as a backslash.
        return string.filter(text -> text.chars().noneMatch(Character::isISOControl))
                .orElse(value.substring(1, value.length() - 1));
    }

    /** Every key that {@code --set} takes, sorted. A table that repeats is listed once, with the number 1. */
    public static List<String> keys() {
        Stream<String> settings = Stream.of(Section.values())
                .flatMap(section -> section.settings().stream()
                        .map(setting -> section.path((section.repeats() ? "1." : "") + setting.key())));
        Stream<String> expectations = Stream.of(Metric.values()).map(metric -> Section.EXPECT.path(metric.key()));
        return Stream.concat(settings, expectations).sorted().toList();
    }

    void applyTo(ScenarioDraft draft, RecordingFolder recordings) {
        try {
            apply(draft, recordings, List.of(Words.fold(path).split("\\.", -1)));
        } catch (BadInput e) {
            throw Place.of(flag).addTo(e);
        }
    }

    private void apply(ScenarioDraft draft, RecordingFolder recordings, List<String> parts) {
        String key = parts.get(parts.size() - 1);
        Optional<Section> section = parts.size() == 1 ? Optional.of(Section.TOP) : Section.named(parts.get(0));
        if (parts.get(0).equals(Words.keyOf(Section.EXPECT)) && parts.size() == 2) {
            draft.expect(null, key, value);
        } else if (parts.get(0).equals(Words.keyOf(Section.EXPECT)) && parts.size() == 3) {
            draft.expect(Settings.ENGINE.type().parse(parts.get(1)), key, value);
        } else if (parts.get(0).equals(GameSettingsTable.NAME) && parts.size() == 2) {
            draft.gameSettings.add(new GameSettingsTable.Unchecked(key, ValueTypes.cleaned(value), Place.of(flag)));
        } else if (section.isPresent() && section.get().repeats() && parts.size() >= 3) {
            applyToTable(
                    draft,
                    recordings,
                    section.get(),
                    parts.get(1),
                    find(section.get(), parts.subList(2, parts.size())));
        } else if (section.isPresent() && !section.get().repeats()) {
            int keyStart = section.get() == Section.TOP ? 0 : 1;
            draft.settings =
                    setIn(draft.settings, recordings, find(section.get(), parts.subList(keyStart, parts.size())));
        } else {
            throw UnknownKeys.inFlag(Words.fold(path));
        }
    }

    private void applyToTable(
            ScenarioDraft draft, RecordingFolder recordings, Section section, String numberText, Setting<?> setting) {
        if (section == Section.PLAYER) {
            draft.spellOutBots();
        }
        List<Values> tables = draft.tablesOf(section);
        // The number after the last starts a new table. Players are added with "bots".
        int highest = tables.size() + (section == Section.PLAYER ? 0 : 1);
        Range numbers = Range.whole(1, highest, "");
        ErrorMessage allowed =
                ErrorCode.ALLOWED_UNIT.with(numbers.allowedValues(), ErrorCode.TABLE_NUMBER.with(Words.keyOf(section)));
        int index = numbers.parse(numberText, () -> allowed) - 1;
        if (index == tables.size()) {
            tables.add(new Values(Place.of(flag)));
        }
        Values table = tables.get(index);
        Values kept = Settings.CONTROLLERS.contains(setting) ? table.without(Settings.CONTROLLERS) : table;
        tables.set(index, setIn(kept, recordings, setting));
    }

    private Values setIn(Values values, RecordingFolder recordings, Setting<?> setting) {
        Object raw = RecordingType.loaded(setting, ValueTypes.cleanedFor(setting, value), recordings);
        return values.withParsed(setting, raw, Place.of(flag));
    }

    /** A key for one direction has two parts, as in {@code up.latency_ms}. */
    private Setting<?> find(Section section, List<String> keyParts) {
        return section.find(String.join(".", keyParts)).orElseThrow(() -> UnknownKeys.inFlag(Words.fold(path)));
    }
}
