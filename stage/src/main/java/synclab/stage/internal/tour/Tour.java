package synclab.stage.internal.tour;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tomlj.TomlTable;
import synclab.runner.internal.settings.Declaration;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Words;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.progress.StudentProgress;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.scene.StagePart;
import synclab.stage.internal.words.StageFiles;

/** Reads the tour's steps, which are built in. */
public final class Tour {
    private static final String FOLDER = "tour/";
    private static final String STEERING = "keys";
    private static final String FOLLOWING = "follow";

    private final TomlTable steps =
            Scenarios.toml("tour", StageFiles.read(FOLDER + "steps.toml").orElseThrow());
    private final List<String> names = List.copyOf(steps.keySet());

    /** The steps' names, in order. Saved progress uses them. */
    public List<String> names() {
        return names;
    }

    /** The step with this number, from 1. */
    public TourStep step(int number) {
        String name = names.get(number - 1);
        TomlTable step = requireNonNull(steps.getTable(name));
        String control = text(step, "control");
        List<Integer> range = list(step, "range", Integer::valueOf);
        Set<StagePart> parts = EnumSet.noneOf(StagePart.class);
        parts.addAll(
                list(step, "show", part -> Words.find(StagePart.values(), part).orElseThrow()));
        return new TourStep(
                name,
                scenarioOf(text(step, "scenario"), list(step, "set", Assignment::ofSet)),
                list(step, "rows", row -> Words.find(RowKind.values(), row).orElseThrow()),
                parts,
                control.equals(STEERING) || control.equals(FOLLOWING)
                        ? Optional.empty()
                        : Optional.of(Settings.named(control)),
                range.isEmpty()
                        ? Optional.empty()
                        : Optional.of(new Declaration.SliderSpan(range.get(0), range.get(1), 1)),
                control.equals(STEERING),
                Integer.parseInt(text(step, "speed_percent")),
                list(step, "goal", TourClaim::parse),
                list(step, "solution", Assignment::ofSet),
                list(step, "at_start", TourClaim::parse),
                list(step, "when_solved", TourClaim::parse),
                Map.of("en", textsOf(step, "en"), "zh", textsOf(step, "zh")));
    }

    /** The number of the step that a link asks for. If it names none, that is the student's next. Throws {@link BadInput}. */
    public int numberIn(Link link, StudentProgress progress) {
        String wanted = link.get(Field.TOUR).orElse("");
        if (wanted.isEmpty()) {
            return nextFor(progress);
        }
        return IntStream.rangeClosed(1, names.size())
                .filter(number -> wanted.equals(String.valueOf(number)))
                .findFirst()
                .orElseGet(() -> names.indexOf(Link.oneOf(Field.TOUR, wanted, names)) + 1);
    }

    /** The number of the first step that the student has not finished, or 1 when all are. */
    public int nextFor(StudentProgress progress) {
        return IntStream.rangeClosed(1, names.size())
                .filter(number -> !progress.hasFinishedTourStep(names.get(number - 1)))
                .findFirst()
                .orElse(1);
    }

    /** One of the tour's own scenarios, or else a built-in one. */
    private static Scenario scenarioOf(String name, List<Assignment> changes) {
        return StageFiles.read(FOLDER + name + ".toml")
                .map(toml -> Scenarios.parse(name, toml, changes))
                .orElseGet(() -> Scenarios.builtIn(name).with(changes).withoutExpectations())
                .withoutDescription();
    }

    private static TourStep.Texts textsOf(TomlTable step, String language) {
        TomlTable texts = requireNonNull(step.getTable(language));
        return new TourStep.Texts(
                text(texts, "title"),
                text(texts, "text"),
                text(texts, "goal"),
                texts.getString("tally", () -> ""),
                text(texts, "done"));
    }

    private static String text(TomlTable table, String key) {
        return requireNonNull(table.get(key), key).toString();
    }

    private static <T> List<T> list(TomlTable table, String key, Function<String, T> read) {
        return table.getArrayOrEmpty(key).toList().stream()
                .map(item -> read.apply(item.toString()))
                .toList();
    }
}
