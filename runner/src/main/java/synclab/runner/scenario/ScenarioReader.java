package synclab.runner.scenario;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Reads TOML into a draft. Every key is either understood or refused, with its line. */
final class ScenarioReader {
    /** One key of a table: {@code name} as it is compared, and {@code origin} its file and line. */
    private record Item(String name, Object value, String origin) {}

    private final String file;
    private final Draft draft;

    private ScenarioReader(String file) {
        this.file = file;
        this.draft = new Draft(new Values(file));
    }

    static Draft read(String file, String text) {
        ScenarioReader reader = new ScenarioReader(file);
        TomlSyntax.Parsed parsed = reader.parse(text);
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

    static TomlTable toml(String file, String text) {
        return new ScenarioReader(file).parse(text).toml();
    }

    private TomlSyntax.Parsed parse(String text) {
        TomlSyntax.Parsed parsed = TomlSyntax.parse(text);
        if (parsed.toml().hasErrors()) {
            throw syntaxError(parsed.toml().errors().get(0), parsed.text());
        }
        return parsed;
    }

    private static void checkFormat(Item item) {
        if (!Range.wholeNumber(ValueTypes.cleaned(item.value())).equals(Optional.of(1L))) {
            throw new BadInput("this version of SyncLab cannot read format " + Words.quote(item.value())
                            + ". Use format = 1, or update SyncLab.")
                    .at(item.origin() + ": format");
        }
    }

    private void refuseLesson(List<Item> items) {
        List<String> names = items.stream().map(Item::name).toList();
        if (names.contains("scenario") && (names.contains("answer") || names.contains("en"))) {
            throw new BadInput("this is a lesson, not a scenario. Take it with \"synclab gui --lesson FILE\", or check"
                            + " it with \"synclab lesson FILE\".")
                    .at(file);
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
            throw new BadInput(
                            "there can be many of these. Head each one " + section.header() + ", with double brackets.")
                    .at(item.origin() + ": " + item.name());
        }
        for (int i = 0; i < tables.size(); i++) {
            Values empty = new Values(origin(tables.inputPositionOf(i)));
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
            throw e.at(item.origin() + ": " + section.path(Words.brief(item.name())));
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
                    throw new BadInput("unknown engine. Did you mean [expect."
                            + Words.nearest(item.name(), Words.keysOf(Engine.values())) + "]?");
                }
                draft.expect(engine, item.name(), plain(item.value()));
            } catch (BadInput e) {
                throw e.at(item.origin() + ": expect." + (engine == null ? "" : engine.key() + ".")
                        + Words.brief(item.name()));
            }
        }
    }

    private static Object plain(Object value) {
        if (value instanceof String text && text.indexOf(ScenarioText.UNREADABLE) >= 0) {
            throw new BadInput("this text is not UTF-8. Save the file again with the encoding set to UTF-8.");
        }
        return value instanceof TomlArray array ? array.toList() : value;
    }

    private static TomlTable tableOf(Item item, String header) {
        if (item.value() instanceof TomlTable table) {
            return table;
        }
        throw new BadInput("this must be one table. Head it " + header + ", with its keys on the lines below.")
                .at(item.origin() + ": " + item.name());
    }

    private List<Item> itemsOf(TomlTable table) {
        Map<String, Item> items = new LinkedHashMap<>();
        for (Map.Entry<String, Object> entry : table.entrySet()) {
            Item item = new Item(
                    Words.fold(ScenarioText.withoutByteOrderMarks(entry.getKey())),
                    entry.getValue(),
                    origin(table.inputPositionOf(List.of(entry.getKey()))));
            if (items.put(item.name(), item) != null) {
                throw new BadInput("this is given twice, in different letter case. Spell it one way.")
                        .at(item.origin() + ": " + Words.brief(item.name()));
            }
        }
        return List.copyOf(items.values());
    }

    private BadInput syntaxError(TomlParseError error, String text) {
        String line = text.lines()
                .skip(error.position().line() - 1L)
                .findFirst()
                .orElse("")
                .strip();
        String problem = String.valueOf(error.getMessage());
        String fix;
        if (problem.contains("previously defined")) {
            fix = "Keep only one of the two.";
        } else if (problem.startsWith("Nesting")) {
            fix = "Remove the extra brackets or dots.";
        } else if (line.startsWith("```")) {
            fix = "Remove the ``` lines, which belong to the page that this was copied from.";
        } else if (line.matches(".*[\u201C\u201D\u2018\u2019].*")) {
            fix = "Use straight quotes (\"), not curly ones.";
        } else {
            fix = "Write key = value, one to a line, with text in \"quotes\" and numbers plain, like 100 or 0.5.";
        }
        return new BadInput((problem.length() > 120 ? Words.brief(problem) : problem) + ". " + fix)
                .at(origin(error.position()) + ": " + Words.brief(line));
    }

    private String origin(@Nullable TomlPosition position) {
        return position == null ? file : file + ", line " + position.line();
    }
}
