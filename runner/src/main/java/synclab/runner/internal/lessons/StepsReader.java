package synclab.runner.internal.lessons;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.toml.CheckedTable;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;

/** Reads a lesson's checklist: the conditions under {@code [steps]}, and their words under {@code [en.steps]}. */
public final class StepsReader {
    private static final int MAX_STEPS = 6;
    private static final int MAX_CONDITIONS = 4;

    private final Scenario start;
    private final List<Setting<?>> controls;
    private final Lesson.Presentation presentation;

    public StepsReader(Scenario start, List<Setting<?>> controls, Lesson.Presentation presentation) {
        this.start = start;
        this.controls = controls;
        this.presentation = presentation;
    }

    /** {@code languages} are the keys of the file's tables of text. */
    public List<Lesson.Step> read(CheckedTable top, Set<String> languages) {
        Set<String> names = top.has("steps") ? top.table("steps").keys() : Set.of();
        if (names.size() > MAX_STEPS) {
            throw ErrorCode.TOO_MANY_STEPS.errorAt(top.placeOf("steps"), MAX_STEPS);
        }
        languages.forEach(language -> refuseStrayWords(top.table(language), names));
        List<Lesson.Step> steps = new ArrayList<>();
        for (String name : names) {
            CheckedTable table = top.table("steps");
            Map<String, String> texts = new TreeMap<>();
            for (String language : languages) {
                CheckedTable text = top.table(language);
                if (!text.has("steps") || !text.table("steps").has(name)) {
                    throw ErrorCode.STEP_NEEDS_WORDS.errorAt(table.placeOf(name), language);
                }
                texts.put(language, PlainText.of(text.table("steps"), name));
            }
            steps.add(new Lesson.Step(
                    name, table.at(name, () -> conditionsOf(table, name)), Collections.unmodifiableMap(texts)));
        }
        return List.copyOf(steps);
    }

    private static void refuseStrayWords(CheckedTable language, Set<String> names) {
        if (language.has("steps")) {
            CheckedTable words = language.table("steps");
            for (String name : words.keys()) {
                if (!names.contains(name)) {
                    throw ErrorCode.NO_SUCH_STEP.errorAt(words.placeOf(name));
                }
            }
        }
    }

    private List<String> conditionsOf(CheckedTable table, String name) {
        List<String> texts = table.list(name).stream().map(CheckedTable::asCode).toList();
        if (texts.isEmpty() || texts.size() > MAX_CONDITIONS) {
            throw ErrorCode.CONDITION_COUNT.error(MAX_CONDITIONS);
        }
        List<StepCondition> conditions = texts.stream()
                .map(text -> StepCondition.parse(text, start, controls))
                .toList();
        conditions.stream()
                .flatMap(condition -> condition.awaited().stream())
                .forEach(event -> PresentationReader.listed(event, presentation.onStage(), presentation.events()));
        Attempt untouched = new Attempt(start, Optional.empty(), Set.of(), Set.of(), false);
        if (conditions.stream().allMatch(condition -> condition.holdsIn(untouched))) {
            throw ErrorCode.STEP_DONE_AT_START.error();
        }
        return texts;
    }
}
