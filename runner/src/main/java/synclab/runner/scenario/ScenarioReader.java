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
import synclab.runner.internal.files.TextFile;
import synclab.runner.internal.recorded.RecordingFolder;
import synclab.runner.internal.settings.Direction;
import synclab.runner.internal.settings.Section;
import synclab.runner.internal.toml.TomlSyntax;
import synclab.runner.internal.toml.TypedText;

/** Reads TOML into a draft. Every key is either understood or refused, with its line. */
final class ScenarioReader {
    /** One key of a table, in lower case, with its value and the line that it is on. */
    private record TableEntry(String name, Object value, Place origin) {}

    private final Place file;
    private final RecordingFolder recordings;
    private final ScenarioDraft draft;

    private ScenarioReader(Place file, RecordingFolder recordings) {
        this.recordings = recordings;
        this.file = file;
        this.draft = new ScenarioDraft(new Values(file));
    }

    static ScenarioDraft read(String file, String text, RecordingFolder recordings) {
        ScenarioReader reader = new ScenarioReader(Place.of(file), recordings);
        TomlSyntax.Parsed parsed = TomlSyntax.parse(reader.file, text);
        reader.draft.comment = parsed.text()
                .lines()
                .dropWhile(String::isBlank)
                .takeWhile(line -> line.stripLeading().startsWith("#"))
                .map(line -> line.stripLeading().substring(1).strip())
                .toList();
        List<TableEntry> entries = reader.entriesOf(parsed.toml());
        // A newer format may have keys that this version lacks, so the format is the thing to report.
        entries.stream()
                .filter(entry -> entry.name().equals(Settings.FORMAT.key()))
                .forEach(ScenarioReader::checkFormat);
        reader.refuseLesson(entries);
        refuseTwoTickLengths(entries);
        entries.forEach(reader::readTopLevel);
        reader.draft.recordingFiles = recordings.filesRead();
        return reader.draft;
    }

    private static void checkFormat(TableEntry entry) {
        if (!Range.wholeNumber(ValueTypes.cleaned(entry.value())).equals(Optional.of(1L))) {
            throw ErrorCode.UNKNOWN_FORMAT.errorAt(entry.origin().withKey(entry.name()), Words.quote(entry.value()));
        }
    }

    private static void refuseTwoTickLengths(List<TableEntry> entries) {
        List<TableEntry> given = entries.stream()
                .filter(entry -> Settings.TICK_LENGTHS.stream()
                        .anyMatch(setting -> setting.key().equals(entry.name())))
                .toList();
        if (given.size() > 1) {
            throw ErrorCode.TWO_TICK_LENGTHS.errorAt(
                    given.get(1).origin().withKey(given.get(1).name()));
        }
    }

    private void refuseLesson(List<TableEntry> entries) {
        List<String> names = entries.stream().map(TableEntry::name).toList();
        if (names.contains("scenario") && (names.contains("answer") || names.contains("en"))) {
            throw ErrorCode.LESSON_AS_SCENARIO.errorAt(file);
        }
    }

    private void readTopLevel(TableEntry entry) {
        Optional<Section> section = Section.named(entry.name());
        if (Words.find(Direction.values(), entry.name()).isPresent()) {
            throw ErrorCode.NEEDS_ONE_TABLE.errorAt(
                    entry.origin().withKey(entry.name()), "[" + Section.NETWORK.path(entry.name()) + "]");
        } else if (entry.name().equals(Words.keyOf(Section.EXPECT))) {
            readExpectations(tableOf(entry, "[expect]"), null);
        } else if (entry.name().equals(GameSettingsTable.NAME)) {
            entriesOf(tableOf(entry, "[" + GameSettingsTable.NAME + "]")).forEach(this::readGameSetting);
        } else if (section.isEmpty()) {
            draft.settings = readSetting(draft.settings, Section.TOP, entry);
        } else if (section.get().repeats()) {
            readRepeated(section.get(), entry);
        } else {
            draft.settings = readTable(
                    draft.settings, section.get(), tableOf(entry, section.get().header()));
        }
    }

    private void readRepeated(Section section, TableEntry entry) {
        if (!(entry.value() instanceof TomlArray tables)
                || !tables.toList().stream().allMatch(TomlTable.class::isInstance)) {
            throw ErrorCode.NEEDS_DOUBLE_BRACKETS.errorAt(entry.origin().withKey(entry.name()), section.header());
        }
        for (int i = 0; i < tables.size(); i++) {
            Values empty = new Values(file.onLineOf(tables.inputPositionOf(i)));
            draft.tablesOf(section).add(readTable(empty, section, tables.getTable(i)));
        }
    }

    private Values readTable(Values earlier, Section section, TomlTable table) {
        Values values = earlier;
        // The preset goes first, so that the keys beside it override it wherever they stand.
        List<TableEntry> entries = new ArrayList<>(entriesWithDirections(section, table));
        entries.sort(Comparator.comparing(entry -> !entry.name().endsWith(Settings.PRESET.key())));
        for (TableEntry entry : entries) {
            values = readSetting(values, section, entry);
        }
        return values;
    }

    /** The keys of a table, with those of its {@code up} and {@code down} tables named like {@code up.latency_ms}. */
    private List<TableEntry> entriesWithDirections(Section section, TomlTable table) {
        List<TableEntry> entries = new ArrayList<>();
        for (TableEntry entry : entriesOf(table)) {
            if (Words.find(Direction.values(), entry.name()).isEmpty()
                    || !section.settings().containsAll(Settings.LINK)) {
                entries.add(entry);
                continue;
            }
            String path = section.path(entry.name());
            if (!(entry.value() instanceof TomlTable inner)) {
                throw ErrorCode.NEEDS_ONE_TABLE.errorAt(entry.origin().withKey(path), "[" + path + "]");
            }
            entriesOf(inner)
                    .forEach(key ->
                            entries.add(new TableEntry(entry.name() + "." + key.name(), key.value(), key.origin())));
        }
        return entries;
    }

    private Values readSetting(Values values, Section section, TableEntry entry) {
        try {
            Setting<?> setting =
                    section.find(entry.name()).orElseThrow(() -> UnknownKeys.inFile(section, entry.name()));
            Object raw = ValueTypes.cleanedFor(setting, plain(entry.value()));
            return values.withParsed(setting, RecordingType.loaded(setting, raw, recordings), entry.origin());
        } catch (BadInput e) {
            throw entry.origin()
                    .withKey(section.path(Words.brief(entry.name())))
                    .addTo(e);
        }
    }

    private void readGameSetting(TableEntry entry) {
        Place origin = entry.origin().withKey(GameSettingsTable.NAME + "." + Words.brief(entry.name()));
        try {
            draft.gameSettings.add(
                    new GameSettingsTable.Unchecked(entry.name(), ValueTypes.cleaned(plain(entry.value())), origin));
        } catch (BadInput e) {
            throw origin.addTo(e);
        }
    }

    private void readExpectations(TomlTable table, @Nullable Engine engine) {
        for (TableEntry entry : entriesOf(table)) {
            Optional<Engine> scope = Words.find(Engine.values(), entry.name());
            if (engine == null && scope.isPresent()) {
                readExpectations(tableOf(entry, "[expect." + entry.name() + "]"), scope.get());
                continue;
            }
            try {
                if (entry.value() instanceof TomlTable) {
                    throw ErrorCode.UNKNOWN_ENGINE.error(Words.nearest(entry.name(), Words.keysOf(Engine.values())));
                }
                draft.expect(engine, entry.name(), plain(entry.value()));
            } catch (BadInput e) {
                throw entry.origin()
                        .withKey("expect." + (engine == null ? "" : engine.key() + ".") + Words.brief(entry.name()))
                        .addTo(e);
            }
        }
    }

    private static Object plain(Object value) {
        if (value instanceof String text && text.indexOf(TextFile.UNREADABLE) >= 0) {
            throw ErrorCode.NOT_UTF8.error();
        }
        return value instanceof TomlArray array ? array.toList() : value;
    }

    private static TomlTable tableOf(TableEntry entry, String header) {
        if (entry.value() instanceof TomlTable table) {
            return table;
        }
        throw ErrorCode.NEEDS_ONE_TABLE.errorAt(entry.origin().withKey(entry.name()), header);
    }

    private List<TableEntry> entriesOf(TomlTable table) {
        Map<String, TableEntry> entries = new LinkedHashMap<>();
        for (Map.Entry<String, Object> pair : table.entrySet()) {
            TableEntry entry = new TableEntry(
                    Words.fold(TypedText.withoutByteOrderMarks(pair.getKey())),
                    pair.getValue(),
                    file.onLineOf(table.inputPositionOf(List.of(pair.getKey()))));
            if (entries.put(entry.name(), entry) != null) {
                throw ErrorCode.KEY_GIVEN_TWICE.errorAt(entry.origin().withKey(Words.brief(entry.name())));
            }
        }
        return List.copyOf(entries.values());
    }
}
