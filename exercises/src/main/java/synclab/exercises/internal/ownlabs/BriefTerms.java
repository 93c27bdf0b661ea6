package synclab.exercises.internal.ownlabs;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;
import synclab.exercises.internal.brief.Budget;
import synclab.exercises.internal.brief.FreeSetting;
import synclab.exercises.internal.ownlabs.folder.LabManifest;
import synclab.exercises.internal.ownlabs.folder.TomlText;
import synclab.exercises.internal.ownlabs.folder.WholeRange;
import synclab.runner.internal.toml.CheckedTable;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Words;

/** The free settings and the budgets in a brief's {@code lab.toml}. */
record BriefTerms(List<FreeSetting> free, List<Limit> limits) {
    /** A budget, and the check that it counts for. One with no check is a rule, without which nothing counts. */
    record Limit(Optional<String> check, Budget budget) {}

    private static final int MOST_VALUES = 1001;
    private static final String NO_MESSAGE = "Change one setting at a time, and see which of them move this figure.";

    static BriefTerms read(CheckedTable top, LabManifest lab, Scenario starter) {
        Map<String, FreeSetting> free = new LinkedHashMap<>();
        for (CheckedTable table : LabManifest.tablesOf(top, "free", "setting", "values")) {
            FreeSetting setting = freeSettingOf(table, starter);
            if (free.put(setting.path(), setting) != null) {
                throw table.errorAt("setting", "this is listed twice. Remove one of them.");
            }
        }
        if (free.isEmpty()) {
            throw top.errorAt(
                    "free", "students could change nothing. Add a [[free]] table, with a setting and its values.");
        }
        return new BriefTerms(
                List.copyOf(free.values()),
                LabManifest.tablesOf(top, "budget", "check", "metric", "at_most", "at_least", "message").stream()
                        .map(table -> new Limit(
                                table.has("check") ? Optional.of(lab.checkIn(table)) : Optional.empty(),
                                budgetOf(table)))
                        .toList());
    }

    /** The budgets of that check; or, with none, the rules. */
    List<Budget> budgetsOf(Optional<String> check) {
        return limits.stream()
                .filter(limit -> limit.check().equals(check))
                .map(Limit::budget)
                .toList();
    }

    BriefTerms without(Set<String> checks) {
        return new BriefTerms(
                free,
                limits.stream()
                        .filter(limit -> limit.check().filter(checks::contains).isEmpty())
                        .toList());
    }

    String toToml() {
        StringBuilder text = new StringBuilder();
        for (FreeSetting setting : free) {
            String allowed = setting.allowed();
            text.append("\n[[free]]\n")
                    .append(TomlText.line("setting", setting.path()))
                    .append(
                            allowed.matches("\\d+ to \\d+")
                                    ? TomlText.line("values", allowed.replace(" to ", ".."))
                                    : "values = " + TomlText.list(setting.values().stream()) + "\n");
        }
        for (Limit limit : limits) {
            Budget budget = limit.budget();
            text.append("\n[[budget]]\n")
                    .append(limit.check()
                            .map(check -> TomlText.line("check", check))
                            .orElse(""))
                    .append(TomlText.line("metric", budget.figure()))
                    .append(TomlText.line(budget.bound() == Budget.Bound.MOST ? "at_most" : "at_least", budget.limit()))
                    .append(TomlText.line("message", budget.advice()));
        }
        return text.toString();
    }

    /** Every setting has a list of values, so that no design can make a run larger than the instructor allows. */
    private static FreeSetting freeSettingOf(CheckedTable table, Scenario starter) {
        FreeSetting setting = FreeSetting.any(Words.fold(table.code("setting")));
        String atFirst = setting.valueIn(starter).orElseThrow(() -> {
            String nearest = Words.nearest(setting.path(), Assignment.keys());
            return table.errorAt(
                    "setting",
                    nearest.equals(setting.path())
                            ? "this has no default. Give it a value in the starter."
                            : "there is no such setting. Did you mean \"" + nearest + "\"?");
        });
        List<String> values = table.at("values", () -> valuesOf(table.get("values"), setting, starter));
        if (!values.contains(atFirst)) {
            throw table.errorAt(
                    "values", "the starter has " + Words.brief(atFirst) + ", which is not among these. Add it.");
        }
        return new FreeSetting(setting.path(), values);
    }

    private static List<String> valuesOf(Object toml, FreeSetting setting, Scenario starter) {
        UnaryOperator<String> asSaved = value ->
                setting.valueIn(starter.with(List.of(setting.setTo(value)))).orElse(value);
        Optional<WholeRange> range = WholeRange.of(toml);
        if (range.isPresent() && range.get().size() <= MOST_VALUES) {
            // Only the ends are tried, since every command reads this.
            starter.with(List.of(setting.setTo(Long.toString(range.get().least()))));
            starter.with(List.of(setting.setTo(Long.toString(range.get().most()))));
            return LongStream.rangeClosed(range.get().least(), range.get().most())
                    .mapToObj(Long::toString)
                    .toList();
        }
        if (toml instanceof TomlArray list
                && list.size() <= MOST_VALUES
                && list.toList().stream().noneMatch(item -> item instanceof TomlArray || item instanceof TomlTable)) {
            return list.toList().stream()
                    .map(String::valueOf)
                    .map(asSaved)
                    .distinct()
                    .toList();
        }
        throw new BadInput(
                "write a list like [0, 50, 100] or a range like \"1..8\", of up to " + MOST_VALUES + " values.");
    }

    private static Budget budgetOf(CheckedTable table) {
        String typed = table.code("metric");
        Metric metric = Words.find(Metric.values(), typed)
                .orElseThrow(() -> table.errorAt(
                        "metric",
                        "there is no such metric. Did you mean \""
                                + Words.nearest(
                                        typed,
                                        Stream.of(Metric.values())
                                                .map(Metric::key)
                                                .toList()) + "\"?"));
        if (table.has("at_most") == table.has("at_least")) {
            throw table.errorAt("at_most", "a budget has either at_most or at_least. For both, write two budgets.");
        }
        String advice = LabManifest.messageIn(table).orElse(NO_MESSAGE);
        return table.has("at_most")
                ? Budget.atMost(metric, table.number("at_most", 0, 999_999_999), advice)
                : Budget.atLeast(metric, table.number("at_least", 0, 999_999_999), advice);
    }
}
