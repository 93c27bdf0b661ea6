package synclab.runner.lesson;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.internal.lessons.Figure;
import synclab.runner.internal.lessons.PlainText;
import synclab.runner.internal.lessons.PresentationReader;
import synclab.runner.internal.lessons.StepsReader;
import synclab.runner.internal.toml.CheckedTable;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Words;

/** Turns a lesson file into a {@link Lesson}. Whatever it accepts will run, and every placeholder will fill. */
final class LessonReader {
    private static final Pattern IN_BRACES = Pattern.compile("[{｛][^{}｛｝\\n]*+[}｝]");
    private static final List<String> KEYS = Stream.concat(
                    Stream.of(
                            "format",
                            "scenario",
                            "set",
                            "beside",
                            "controls",
                            "answer",
                            "claims",
                            "runs",
                            "steps",
                            "source"),
                    PresentationReader.KEYS.stream())
            .toList();
    private static final List<String> TEXT_KEYS =
            List.of("title", "question", "choices", "try", "why", "runs", "steps");
    private static final List<String> SOURCE_KEYS = List.of("file", "from", "lines");
    private static final int MAX_CHOICES = 6;
    private static final int MAX_SOURCE_LINES = 30;

    private LessonReader() {}

    /** {@code readRuns} is asked only once the file is known to be a lesson. */
    static Lesson read(String name, CheckedTable top, Supplier<Map<String, Scenario>> readRuns) {
        if (top.has("format")) {
            top.number("format", 1, 1);
        }
        if (Stream.of("scenario", "answer", Lesson.ENGLISH).noneMatch(top::has)) {
            throw ErrorCode.NOT_A_LESSON.errorAt(top.file());
        }
        top.allowOnly(
                key -> KEYS.contains(key) || isLanguage(key), ErrorCode.KEYS_OR_LANGUAGE.with(String.join(", ", KEYS)));
        Map<String, Scenario> runs = readRuns.get();
        Map<String, Lesson.Text> texts = new TreeMap<>();
        Lesson.Text english = textOf(top.table(Lesson.ENGLISH), runs.keySet());
        for (String language :
                top.keys().stream().filter(LessonReader::isLanguage).toList()) {
            Lesson.Text text = textOf(top.table(language), runs.keySet());
            if (text.choices().size() != english.choices().size()) {
                throw ErrorCode.CHOICES_DIFFER.errorAt(
                        top.table(language).placeOf("choices"),
                        english.choices().size());
            }
            texts.put(language, text);
        }
        Scenario start = Objects.requireNonNull(runs.get(Lesson.START));
        List<Setting<?>> controls = top.at(
                "controls",
                () -> top.list("controls").stream()
                        .map(CheckedTable::asCode)
                        .<Setting<?>>map(LessonReader::controlOf)
                        .toList());
        Lesson.Presentation presentation =
                PresentationReader.read(top, start, english.choices().size());
        return new Lesson(
                name,
                runs,
                enginesOf(top, start),
                controls,
                top.number("answer", 1, english.choices().size()) - 1,
                top.at(
                        "claims",
                        () -> top.list("claims").stream()
                                .map(claim -> new Claim(CheckedTable.asCode(claim), runs.keySet()))
                                .toList()),
                top.has("source") ? excerptOf(top.table("source")) : Optional.empty(),
                Collections.unmodifiableMap(texts),
                presentation,
                new StepsReader(start, controls, presentation).read(top, texts.keySet()));
    }

    private static Setting<?> controlOf(String path) {
        if (path.matches(".*\\.\\d+\\..*")) {
            throw ErrorCode.CONTROL_IN_NUMBERED_TABLE.error(Words.brief(path));
        }
        try {
            return Settings.named(path);
        } catch (BadInput unknown) {
            throw ErrorCode.UNKNOWN_CONTROL.error(Words.brief(path), ErrorMessage.of(unknown));
        }
    }

    private static boolean isLanguage(String key) {
        return key.matches("[a-z]{2}");
    }

    private static List<Engine> enginesOf(CheckedTable top, Scenario start) {
        Engine own = start.get(Settings.ENGINE);
        List<Engine> others =
                Engine.syncing().stream().filter(engine -> engine != own).toList();
        String wanted = top.has("beside") && !PresentationReader.isAlone(top)
                ? top.code("beside")
                : others.get(0).key();
        return List.of(
                own,
                others.stream()
                        .filter(engine -> engine.key().equalsIgnoreCase(wanted))
                        .findFirst()
                        .orElseThrow(() -> ErrorCode.BAD_SECOND_ENGINE.errorAt(
                                top.placeOf("beside"),
                                Stream.concat(others.stream().map(Engine::key), Stream.of("none"))
                                        .toList())));
    }

    private static Lesson.Text textOf(CheckedTable table, Set<String> runs) {
        table.allowOnly(TEXT_KEYS);
        List<String> choices = table.list("choices");
        if (choices.size() < 2 || choices.size() > MAX_CHOICES) {
            throw ErrorCode.CHOICE_COUNT.errorAt(table.placeOf("choices"), MAX_CHOICES);
        }
        String why = withPlainPlaceholders(table.text("why"), runs);
        table.at(
                "why",
                () -> Figure.PLACEHOLDER
                        .matcher(why)
                        .results()
                        .map(found -> Figure.parse(found.group(1), runs))
                        .toList());
        if (Figure.PLACEHOLDER.matcher(why).replaceAll("").contains("{")) {
            throw ErrorCode.BAD_PLACEHOLDER.errorAt(table.placeOf("why"));
        }
        choices.forEach(choice -> PlainText.refuseFigures(table, "choices", choice));
        return new Lesson.Text(
                PlainText.of(table, "title"),
                PlainText.of(table, "question"),
                choices,
                PlainText.of(table, "try"),
                why,
                runNamesOf(table, runs));
    }

    private static Map<String, String> runNamesOf(CheckedTable language, Set<String> runs) {
        if (!language.has("runs")) {
            return Map.of();
        }
        CheckedTable names = language.table("runs");
        names.allowOnly(runs);
        return names.keys().stream().collect(Collectors.toUnmodifiableMap(run -> run, run -> PlainText.of(names, run)));
    }

    private static Optional<Excerpt> excerptOf(CheckedTable table) {
        table.allowOnly(SOURCE_KEYS);
        return table.at(
                "from",
                () -> Excerpt.of(table.code("file"), table.code("from"), table.number("lines", 1, MAX_SOURCE_LINES)));
    }

    /**
     * The explanation, with ASCII in each placeholder that was typed full-width. Anything else between full-width
     * braces is the author's own text, and stays.
     */
    private static String withPlainPlaceholders(String why, Set<String> runs) {
        return IN_BRACES.matcher(why).replaceAll(braces -> {
            String plain = CheckedTable.asCode(braces.group());
            boolean namesRun = runs.stream().anyMatch(run -> plain.matches("(?i)\\{\\s*" + run + "\\.\\w+.*"));
            return Matcher.quoteReplacement(namesRun ? plain : braces.group());
        });
    }
}
