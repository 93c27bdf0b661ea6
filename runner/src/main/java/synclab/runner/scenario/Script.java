package synclab.runner.scenario;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import synclab.core.Controller;
import synclab.core.Input;
import synclab.core.Schedule;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.internal.inputs.GridInputs;
import synclab.core.internal.inputs.InputText;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.internal.settings.ScenarioInternals.InputRun;
import synclab.runner.internal.toml.TypedText;

/**
 * A player's inputs by number, such as {@code R*20 DDL (RJ)}. The k-th letter or chord is input k in every engine. As a
 * {@link Controller} it gives the grid game's nearest key for a chord; a run gives the chord itself.
 */
public final class Script implements Controller {
    static final ErrorMessage ALLOWED = ErrorCode.ALLOWED_SCRIPT.with(ErrorCode.INPUT_LETTERS.with());

    /** Matches what may be one input: a letter, or anything in brackets. {@link #inputOf} decides. */
    static final String INPUT = "([A-Z]|\\([^()]{0,40}\\))";

    private static final Pattern RUN = Pattern.compile(INPUT + "(?: ?\\* ?(\\d+))?[ ,]*");

    /** What sets a chord's parts apart. Between two digits it is left in, so that they are not read as one number. */
    private static final Pattern SEPARATORS = Pattern.compile("(?<![\\d ,+])[ ,+]+|[ ,+]+(?![\\d ,+])");

    private final String text;
    private final List<InputRun> runs;
    private final Schedule<Integer> byNumber;

    private Script(String text, List<InputRun> runs, Schedule<Integer> byNumber) {
        this.text = text;
        this.runs = List.copyOf(runs);
        this.byNumber = byNumber;
    }

    static Script parse(String typed) {
        String text = tidy(typed);
        List<InputRun> runs = new ArrayList<>();
        SortedMap<Long, Integer> changes = new TreeMap<>();
        long length = 0;
        Matcher run = RUN.matcher(text);
        for (int at = 0; at < text.length(); at = run.end()) {
            Optional<Integer> input =
                    run.region(at, text.length()).lookingAt() ? inputOf(run.group(1)) : Optional.empty();
            if (input.isEmpty()) {
                throw ErrorCode.BAD_SCRIPT.error(Words.quote(text.substring(at)), ALLOWED);
            }
            changes.put(length + 1, input.get());
            long count = countOf(run);
            if (count > Settings.MAX_TICKS - length) {
                throw ErrorCode.SCRIPT_TOO_LONG.error(Settings.MAX_TICKS);
            }
            runs.add(new InputRun(input.get(), count));
            length += count;
        }
        changes.put(length + 1, Buttons.NONE);
        return new Script(text, runs, new Schedule<>(Buttons.NONE, changes));
    }

    static Script of(List<InputRun> runs) {
        return parse(runs.stream()
                .map(run -> InputText.of(run.input()) + (run.count() == 1 ? "" : "*" + run.count()))
                .collect(joining(" ")));
    }

    List<InputRun> runs() {
        return runs;
    }

    private static long countOf(MatchResult run) {
        return run.group(2) == null ? 1 : Range.wholeNumber(run.group(2)).orElse(Long.MAX_VALUE);
    }

    /**
     * The packed input that a letter or a chord stands for. A chord's parts may be set apart by spaces, commas or plus
     * signs. No letter leaves the game, since {@code leave_ms} does that.
     */
    static Optional<Integer> inputOf(String word) {
        return InputText.read(SEPARATORS.matcher(word).replaceAll(""))
                .map(inputs -> inputs.get(0))
                .filter(input -> input != GridInputs.LEAVE);
    }

    /** Puts typed letters into upper case, on one line, with single spaces. */
    static String tidy(String typed) {
        return TypedText.narrow(typed)
                .replaceAll("[\\s\\p{Zs}\\u180E]+", " ")
                .strip()
                .toUpperCase(Locale.ROOT);
    }

    int buttonsOf(int number) {
        return byNumber.at(number);
    }

    @Override
    public Input input(int number, long nowMicros, World drawn) {
        return GridInputs.nearest(buttonsOf(number));
    }

    @Override
    public String toString() {
        return text;
    }
}
