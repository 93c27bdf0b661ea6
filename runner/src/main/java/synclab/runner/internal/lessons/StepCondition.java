package synclab.runner.internal.lessons;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Expectation;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Words;

/** One thing that must hold of the student's run for a step of a lesson to be done. */
public sealed interface StepCondition {
    Pattern COMPARISON = Pattern.compile("([\\w.]++)\\s*+(<=|>=|==|!=|<|>)\\s*+([^\\s<>=].*)");
    Pattern ACTION = Pattern.compile("(watched|chosen)\\s++(\\w++)");

    boolean holdsIn(Attempt attempt);

    /** The kind of event that this waits for, if it waits for one. */
    default Optional<LessonEvent> awaited() {
        return Optional.empty();
    }

    /** Written {@code network.latency_ms >= 600}. */
    record SettingIs(Setting<?> setting, String operator, Object value) implements StepCondition {
        @Override
        public boolean holdsIn(Attempt attempt) {
            Object actual = attempt.scenario().get(setting);
            if (actual instanceof Number number && value instanceof Number bound) {
                return Expectation.holds(number.longValue(), operator, bound.longValue());
            }
            return actual.equals(value) == operator.equals("==");
        }
    }

    /** Written {@code corrections == 0}. */
    record FigureIs(Metric metric, String operator, long bound) implements StepCondition {
        @Override
        public boolean holdsIn(Attempt attempt) {
            return attempt.result()
                    .filter(result -> Expectation.holds(result.metric(metric), operator, bound))
                    .isPresent();
        }
    }

    /** Written {@code watched desync}. */
    record Watched(LessonEvent event) implements StepCondition {
        @Override
        public boolean holdsIn(Attempt attempt) {
            return attempt.watched().contains(event);
        }

        @Override
        public Optional<LessonEvent> awaited() {
            return Optional.of(event);
        }
    }

    /** Written {@code watched end}. */
    record WatchedEnd() implements StepCondition {
        @Override
        public boolean holdsIn(Attempt attempt) {
            return attempt.watchedEnd();
        }
    }

    /** Written {@code chosen desync}. */
    record Chosen(LessonEvent event) implements StepCondition {
        @Override
        public boolean holdsIn(Attempt attempt) {
            return attempt.chosen().contains(event);
        }

        @Override
        public Optional<LessonEvent> awaited() {
            return Optional.of(event);
        }
    }

    /**
     * Reads a condition, or throws {@code BadInput}.
     *
     * @param start the run that the lesson begins with
     * @param controls the settings that the student can change, and so the only ones that a step may ask for
     */
    static StepCondition parse(String text, Scenario start, List<Setting<?>> controls) {
        Matcher action = ACTION.matcher(Words.fold(text));
        if (action.matches()) {
            if (action.group(1).equals("chosen")) {
                return new Chosen(LessonEvent.parse(action.group(2)));
            }
            return action.group(2).equals("end") ? new WatchedEnd() : new Watched(LessonEvent.parse(action.group(2)));
        }
        Matcher parts = COMPARISON.matcher(text.strip());
        if (!parts.matches()) {
            throw ErrorCode.BAD_CONDITION.error(Words.brief(text));
        }
        String name = Words.fold(parts.group(1));
        Optional<Metric> metric = Words.find(Metric.values(), name);
        if (metric.isPresent()) {
            if (!parts.group(3).matches("\\d{1,18}")) {
                throw ErrorCode.FIGURE_NEEDS_NUMBER.error(name, Words.brief(parts.group(3)));
            }
            return new FigureIs(metric.get(), parts.group(2), Long.parseLong(parts.group(3)));
        }
        Setting<?> setting = controls.stream()
                .filter(control -> control.path().equals(name))
                .findFirst()
                .orElseThrow(() -> ErrorCode.NOT_A_CONTROL_OR_METRIC.error(Words.brief(name)));
        try {
            start.get(setting);
        } catch (NoSuchElementException noDefault) {
            throw ErrorCode.SETTING_HAS_NO_VALUE.error(name);
        }
        // The value is read as --set would read it, so it has the same spellings and the same limits.
        Object value = start.with(List.of(new Assignment(Words.brief(text), name, parts.group(3))))
                .get(setting);
        if (!(value instanceof Number) && !List.of("==", "!=").contains(parts.group(2))) {
            throw ErrorCode.SETTING_HAS_NO_ORDER.error(name);
        }
        return new SettingIs(setting, parts.group(2), value);
    }
}
