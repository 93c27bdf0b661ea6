package synclab.runner.scenario;

import static java.util.stream.Collectors.joining;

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
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.internal.settings.ScenarioInternals.InputRun;
import synclab.runner.internal.toml.TypedText;

/** A player's inputs by number, such as {@code R*20 DDL}. The k-th letter is input k in every engine. */
public final class Script implements Controller {
    static final ErrorMessage ALLOWED = ErrorCode.ALLOWED_SCRIPT.with(ErrorCode.INPUT_LETTERS.with());

    private static final Pattern RUN = Pattern.compile("([A-Z])(?: ?\\* ?(\\d+))?[ ,]*");

    private final String text;
    private final Schedule<Input> byNumber;

    private Script(String text, Schedule<Input> byNumber) {
        this.text = text;
        this.byNumber = byNumber;
    }

    static Script parse(String typed) {
        String text = tidy(typed);
        SortedMap<Long, Input> runs = new TreeMap<>();
        long length = 0;
        Matcher run = RUN.matcher(text);
        for (int at = 0; at < text.length(); at = run.end()) {
            Optional<Input> input =
                    run.region(at, text.length()).lookingAt() ? inputOf(text.charAt(at)) : Optional.empty();
            if (input.isEmpty()) {
                throw ErrorCode.BAD_SCRIPT.error(Words.quote(text.substring(at)), ALLOWED);
            }
            runs.put(length + 1, input.get());
            long count = countOf(run);
            if (count > Settings.MAX_TICKS - length) {
                throw ErrorCode.SCRIPT_TOO_LONG.error(Settings.MAX_TICKS);
            }
            length += count;
        }
        runs.put(length + 1, Input.STAY);
        return new Script(text, new Schedule<>(Input.STAY, runs));
    }

    static Script of(List<InputRun> runs) {
        return parse(runs.stream()
                .map(run -> run.input().letter() + (run.count() == 1 ? "" : "*" + run.count()))
                .collect(joining(" ")));
    }

    List<InputRun> runs() {
        return RUN.matcher(text)
                .results()
                .map(run -> new InputRun(inputOf(run.group(1).charAt(0)).orElseThrow(), countOf(run)))
                .toList();
    }

    private static long countOf(MatchResult run) {
        return run.group(2) == null ? 1 : Range.wholeNumber(run.group(2)).orElse(Long.MAX_VALUE);
    }

    /** The input that a letter stands for. No letter leaves the game, since {@code leave_ms} does that. */
    static Optional<Input> inputOf(char letter) {
        return Input.ofLetter(letter).filter(input -> input != Input.LEAVE);
    }

    /** Puts typed letters into upper case, on one line, with single spaces. */
    static String tidy(String typed) {
        return TypedText.narrow(typed).replaceAll("[\\s\\h]+", " ").strip().toUpperCase(Locale.ROOT);
    }

    @Override
    public Input input(int number, long nowMicros, World drawn) {
        return byNumber.at(number);
    }

    @Override
    public String toString() {
        return text;
    }
}
