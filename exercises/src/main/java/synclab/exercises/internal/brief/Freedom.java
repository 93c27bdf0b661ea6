package synclab.exercises.internal.brief;

import java.util.List;
import java.util.Optional;
import synclab.exercises.labs.Failure;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;

/**
 * What a design may change in a brief's starter. Its name, seed, comments and expectations are always free, since none
 * of them reaches the grader's runs.
 *
 * @param advice what a student who changes anything else is told
 */
public record Freedom(Scenario starter, List<FreeSetting> settings, String advice) {
    /** The mistake of a design that changes what it may not. */
    public static final String CHANGES_BRIEF = "changes-brief";

    /** The mistake of a design that gives a free setting a value outside its list. */
    public static final String VALUE_NOT_ALLOWED = "value-not-allowed";

    private static final List<String> ALWAYS_FREE = List.of("name", "seed", "expect");

    public Optional<Failure> breachBy(Scenario design) {
        List<String> wanted = fixedLines(starter);
        List<String> given = fixedLines(design);
        if (!given.equals(wanted)) {
            return Optional.of(Failure.of(
                    CHANGES_BRIEF,
                    firstOnlyIn(wanted, given).orElse("the starter's settings and no more"),
                    firstOnlyIn(given, wanted).orElse("no such line"),
                    advice));
        }
        return settings.stream()
                .filter(setting -> !setting.values().isEmpty())
                .flatMap(setting -> setting
                        .valueIn(design)
                        .filter(value -> !setting.values().contains(value))
                        .map(value -> Failure.of(
                                VALUE_NOT_ALLOWED,
                                setting.path() + " to be " + setting.allowed(),
                                value,
                                "The brief lists the values that each setting may have."))
                        .stream())
                .findFirst();
    }

    /** The design without the fixed settings that it only spells out, as a file that the window saved may. */
    Scenario withoutRestatedDefaults(Scenario design) {
        List<Setting<?>> restated = FreeSetting.wholeGameSettings()
                .filter(setting ->
                        design.settings().has(setting) && !starter.settings().has(setting))
                .filter(setting ->
                        settings.stream().noneMatch(free -> free.path().equals(setting.path())))
                .filter(setting -> FreeSetting.inForce(starter, setting)
                        .equals(design.settings().find(setting)))
                .toList();
        Scenario plain = design;
        for (Setting<?> setting : restated) {
            plain = ScenarioInternals.get().without(plain, setting);
        }
        return plain;
    }

    private List<String> fixedLines(Scenario scenario) {
        return SettingLine.allOf(scenario).stream()
                .filter(line -> ALWAYS_FREE.stream().noneMatch(line::isUnder))
                .filter(line -> settings.stream().map(FreeSetting::path).noneMatch(line::isUnder))
                .map(SettingLine::text)
                .toList();
    }

    private static Optional<String> firstOnlyIn(List<String> lines, List<String> others) {
        return lines.stream().filter(line -> !others.contains(line)).findFirst();
    }
}
