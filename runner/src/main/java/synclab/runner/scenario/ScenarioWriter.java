package synclab.runner.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import synclab.runner.internal.settings.Section;

/** Writes a scenario as TOML: the settings that were given, in the order of the reference page. */
final class ScenarioWriter {
    private final List<String> lines = new ArrayList<>();

    private ScenarioWriter() {}

    static String write(ScenarioDraft draft) {
        ScenarioWriter writer = new ScenarioWriter();
        draft.comment.forEach(line -> writer.lines.add(("# " + line).strip()));
        writer.lines.addAll(
                draft.settings.with(Settings.FORMAT, 1, Scenario.EDITED).toToml(Section.TOP));
        writer.tableUnlessEmpty(
                "[" + GameSettingsTable.NAME + "]", GameSettingsTable.toToml(draft.settings.get(Settings.GAME)));
        for (Section section : Section.values()) {
            if (section.repeats()) {
                draft.tablesOf(section).forEach(table -> writer.table(section.header(), table.toToml(section)));
            } else if (section != Section.TOP) {
                writer.tableUnlessEmpty(section.header(), draft.settings.toToml(section));
            }
        }
        writer.tableUnlessEmpty(Section.EXPECT.header(), expectations(draft, Optional.empty()));
        for (Engine engine : Engine.values()) {
            writer.tableUnlessEmpty("[expect." + engine.key() + "]", expectations(draft, Optional.of(engine)));
        }
        return String.join("\n", writer.lines) + "\n";
    }

    private static List<String> expectations(ScenarioDraft draft, Optional<Engine> engine) {
        return draft.expectations.stream()
                .filter(expectation -> expectation.engine().equals(engine))
                .map(Expectation::toToml)
                .toList();
    }

    private void tableUnlessEmpty(String header, List<String> body) {
        if (!body.isEmpty()) {
            table(header, body);
        }
    }

    private void table(String header, List<String> body) {
        lines.add("");
        lines.add(header);
        lines.addAll(body);
    }
}
