package synclab.runner.scenario;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.Place;
import synclab.runner.internal.settings.Section;

/** Reads TOML into a draft. Every key is either understood or refused, with its line. */
final class ScenarioReader {
    /** One key of a table: {@code name} as it is compared, and {@code origin} its file and line. */
    private record Item(String name, Object value, Place origin) {}

    private final Place file;
    private final Draft draft;

    private ScenarioReader(Place file) {
        this.file = file;
        this.draft = new Draft(new Values(file));
    }

    static Draft read(String file, String text) {
        ScenarioReader reader = new ScenarioReader(Place.of(file));
        TomlSyntax.Parsed parsed = TomlSyntax.parse(reader.file, text);
        reader.draft.comment = parsed.text()
                .lines()
                .dropWhile(String::isBlank)
                .takeWhile(line -> line.stripLeading().startsWith("#"))
                .map(line -> line.stripLeading().substring(1).strip())
                .toList();
        List<Item> items = reader.itemsOf(parsed.toml());
        // A newer format may have keys that this version lacks, so the format is the thing to report.
        items.stream().filter(item -> item.name().equals(Settings.FORMAT.key())).forEach(ScenarioReader::checkFormat);
        reader.refuseLesson(items);
        items.forEach(reader::readTopLevel);
        return reader.draft;
    }

    private static void checkFormat(Item item) {
        if (!Range.wholeNumber(ValueTypes.cleaned(item.value())).equals(Optional.of(1L))) {
            throw ErrorCode.UNKNOWN_FORMAT.errorAt(item.origin().withKey(item.name()), Words.quote(item.value()));
        }
    }

    private void refuseLesson(List<Item> items) {
        List<String> names = items.stream().map(Item::name).toList();
        if (names.contains("scenario") && (names.contains("answer") || names.contains("en"))) {
            throw ErrorCode.LESSON_AS_SCENARIO.errorAt(file);
        }
    }

    private void readTopLevel(Item item) {
        Optional<Section> section = Keyword.section(item.name());
        if (item.name().equals(Keyword.EXPECT)) {
            readExpectations(tableOf(item, "[expect]"), null);
        } else if (section.isEmpty()) {
            draft.settings = readSetting(draft.settings, Section.TOP, item);
        } else if (section.get().repeats()) {
            readRepeated(section.get(), item);
        } else {
            draft.settings = readTable(
                    draft.settings, section.get(), tableOf(item, section.get().header()));
        }
    }

    private void readRepeated(Section section, Item item) {
        if (!(item.value() instanceof TomlArray tables)
                || !tables.toList().stream().allMatch(TomlTable.class::isInstance)) {
            throw ErrorCode.NEEDS_DOUBLE_BRACKETS.errorAt(item.origin().withKey(item.name()), section.header());
        }
        for (int i = 0; i < tables.size(); i++) {
            Values empty = new Values(file.onLineOf(tables.inputPositionOf(i)));
            draft.tablesOf(section).add(readTable(empty, section, tables.getTable(i)));
        }
    }

    private Values readTable(Values earlier, Section section, TomlTable table) {
        Values values = earlier;
        // The preset goes first, so that the keys beside it override it wherever they stand.
        List<Item> items = new ArrayList<>(itemsOf(table));
        items.sort(Comparator.comparing(item -> !item.name().equals(Settings.PRESET.key())));
        for (Item item : items) {
            values = readSetting(values, section, item);
        }
        return values;
    }

    private static Values readSetting(Values values, Section section, Item item) {
        try {
            Setting<?> setting =
                    section.find(item.name()).orElseThrow(() -> Keyword.unknownInFile(section, item.name()));
            return values.withParsed(setting, ValueTypes.cleanedFor(setting, plain(item.value())), item.origin());
        } catch (BadInput e) {
            throw item.origin().withKey(section.path(Words.brief(item.name()))).addTo(e);
        }
    }

    private void readExpectations(TomlTable table, @Nullable Engine engine) {
        for (Item item : itemsOf(table)) {
            Optional<Engine> scope = Words.find(Engine.values(), item.name());
            if (engine == null && scope.isPresent()) {
                readExpectations(tableOf(item, "[expect." + item.name() + "]"), scope.get());
                continue;
            }
            try {
                if (item.value() instanceof TomlTable) {
                    throw ErrorCode.UNKNOWN_ENGINE.error(Words.nearest(item.name(), Words.keysOf(Engine.values())));
                }
                draft.expect(engine, item.name(), plain(item.value()));
            } catch (BadInput e) {
                throw item.origin()
                        .withKey("expect." + (engine == null ? "" : engine.key() + ".") + Words.brief(item.name()))
                        .addTo(e);
            }
        }
    }

    private static Object plain(Object value) {
        if (value instanceof String text && text.indexOf(ScenarioText.UNREADABLE) >= 0) {
            throw ErrorCode.NOT_UTF8.error();
        }
        return value instanceof TomlArray array ? array.toList() : value;
    }

    private static TomlTable tableOf(Item item, String header) {
        if (item.value() instanceof TomlTable table) {
            return table;
        }
        throw ErrorCode.NEEDS_ONE_TABLE.errorAt(item.origin().withKey(item.name()), header);
    }

    private List<Item> itemsOf(TomlTable table) {
        Map<String, Item> items = new LinkedHashMap<>();
        for (Map.Entry<String, Object> entry : table.entrySet()) {
            Item item = new Item(
                    Words.fold(ScenarioText.withoutByteOrderMarks(entry.getKey())),
                    entry.getValue(),
                    file.onLineOf(table.inputPositionOf(List.of(entry.getKey()))));
            if (items.put(item.name(), item) != null) {
                throw ErrorCode.KEY_GIVEN_TWICE.errorAt(item.origin().withKey(Words.brief(item.name())));
            }
        }
        return List.copyOf(items.values());
    }
}
