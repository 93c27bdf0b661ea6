package synclab.cli.internal.lab;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Prose;
import synclab.cli.internal.console.Shell;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.Completes;
import synclab.cli.internal.options.Completes.Names;
import synclab.cli.internal.options.Counts;
import synclab.cli.internal.options.WorkspaceOptions;
import synclab.exercises.internal.labkit.LabNames;
import synclab.exercises.quiz.Question;
import synclab.exercises.quiz.Quiz;
import synclab.runner.scenario.BadInput;

@Command(name = "quiz", description = "Set questions to work out on paper.")
final class LabQuizCommand implements Callable<Integer> {
    private static final int MOST_QUESTIONS = 100;

    private final Terminal terminal;

    @Parameters(paramLabel = "LAB", arity = "0..1", description = "Ask only about this lab.")
    @Completes(Names.LABS)
    @Nullable
    String name;

    @Option(names = "--seed", paramLabel = "N", description = "Picks the questions. By default, new ones each time.")
    long seed = ThreadLocalRandom.current().nextInt(1, 10_000);

    @Option(names = "--count", paramLabel = "N", description = "How many. By default 5.")
    int count = 5;

    @Option(names = "--answers", description = "Add the worked answers.")
    boolean answers;

    @Mixin
    WorkspaceOptions options = new WorkspaceOptions();

    LabQuizCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Counts.checked("--count", count, MOST_QUESTIONS);
        List<Integer> labs = name == null
                ? Quiz.labs()
                : List.of(LabNames.named(options.enrolment().course().offered(), name)
                        .number());
        if (!Quiz.labs().containsAll(labs)) {
            throw new BadInput("the quiz has no questions on lab " + labs.get(0) + ". Use one of " + Quiz.labs()
                    + ", or name none.");
        }
        terminal.print(List.of("Quiz " + seed));
        int number = 0;
        for (Question question : Quiz.set(labs, seed, count)) {
            String lead = ++number + ". ";
            terminal.print(List.of(""));
            terminal.print(Prose.lines(lead, "(Lab " + question.lab() + ") " + question.text()));
            if (answers) {
                terminal.print(Prose.lines(
                        " ".repeat(lead.length()) + "Answer: ", question.answer() + ". " + question.working()));
            }
        }
        if (!answers) {
            String lab = name == null ? "" : " " + labs.get(0);
            terminal.print(List.of(
                    "",
                    "For the answers: " + Shell.launcher() + " lab quiz" + lab + " --seed " + seed + " --count " + count
                            + " --answers"));
        }
        return ExitCode.PASSED;
    }
}
