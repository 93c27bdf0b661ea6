package synclab.cli.internal.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.Columns;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Shell;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.Completes;
import synclab.cli.internal.options.Completes.Names;
import synclab.runner.Check;
import synclab.runner.internal.lessons.ChoiceOrder;
import synclab.runner.internal.lessons.LostExcerpt;
import synclab.runner.lesson.Evidence;
import synclab.runner.lesson.Lesson;
import synclab.runner.lesson.Lessons;
import synclab.runner.scenario.BadInput;

@Command(name = "lesson", description = "List the guided lessons; or print one's question, and check its claims.")
public final class LessonCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "LESSON", arity = "0..1", description = "A lesson file, or a built-in lesson's name.")
    @Completes(Names.LESSONS)
    @Nullable
    String source;

    @Option(names = "--lang", paramLabel = "LANGUAGE", description = "en or zh. By default en.")
    @Completes(Names.LANGUAGES)
    String language = "en";

    @Option(names = "--answers", description = "Print all of it: the right choice, the explanation and each claim.")
    boolean answers;

    public LessonCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (source == null) {
            terminal.print(Columns.align(Lessons.builtInNames().stream()
                    .map(name -> List.of(name, textOf(Lessons.builtIn(name)).title()))
                    .toList()));
            return ExitCode.PASSED;
        }
        Lesson lesson = Lessons.load(source);
        Lesson.Text text = textOf(lesson);
        if (new File(source).isFile() && LostExcerpt.isIn(lesson, Path.of(source))) {
            terminal.err()
                    .println("synclab: the line that [source] quotes is no longer in the source, or is there more than"
                            + " once, so the lesson opens without its excerpt. Update \"file\" and \"from\".");
        }
        Evidence evidence = lesson.evidence();
        List<String> lines = new ArrayList<>(List.of(text.title(), "", text.question()));
        for (int choice : ChoiceOrder.of(lesson, 0)) {
            lines.add((answers && choice == lesson.answer() ? "  * " : "  - ")
                    + text.choices().get(choice));
        }
        lines.addAll(answers ? explanation(lesson, text, evidence) : nextSteps(source));
        // Control characters in a lesson file could otherwise send commands to the reader's terminal.
        terminal.print(lines.stream()
                .map(line -> line.replaceAll("[\\p{Cc}&&[^\\n]]", " "))
                .toList());
        List<Check> checks =
                lesson.claims().stream().map(claim -> claim.check(evidence)).toList();
        // Claims that hold would give the answer away, so without --answers only failed ones are shown.
        terminal.print(Columns.align(checks.stream()
                .filter(check -> answers || !check.passed())
                .map(check -> List.of(check.passed() ? "ok" : "FAILED", check.name(), check.detail()))
                .toList()));
        return checks.stream().allMatch(Check::passed) ? ExitCode.PASSED : ExitCode.CHECK_FAILED;
    }

    private List<String> nextSteps(String name) {
        String words = Shell.quote(name) + (language.equals("en") ? "" : " --lang " + Shell.quote(language));
        return List.of(
                "",
                "Make your prediction, then try it:  " + Shell.launcher() + " gui --lesson " + words,
                "Or read the answer here:            " + Shell.launcher() + " lesson " + words + " --answers");
    }

    private List<String> explanation(Lesson lesson, Lesson.Text text, Evidence evidence) {
        List<String> lines = new ArrayList<>(List.of("", text.experiment()));
        for (Lesson.Step step : lesson.steps()) {
            lines.add("  " + (lesson.steps().indexOf(step) + 1) + ". " + step.text(locale()));
        }
        lines.addAll(List.of("", evidence.fill(text.why()), ""));
        lesson.source().ifPresent(excerpt -> {
            lines.add(excerpt.file() + ":" + excerpt.firstLine());
            excerpt.lines().forEach(line -> lines.add("    " + line));
            lines.add("");
        });
        return lines;
    }

    private Locale locale() {
        return Locale.forLanguageTag(language.replace('_', '-'));
    }

    private Lesson.Text textOf(Lesson lesson) {
        Locale locale = locale();
        if (!lesson.texts().containsKey(locale.getLanguage())) {
            throw new BadInput("--lang: " + lesson.name() + " is not written in \"" + language + "\". Use "
                    + String.join(" or ", lesson.texts().keySet()) + ".");
        }
        return lesson.text(locale);
    }
}
