package synclab.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenarios;

/**
 * Keeps the figures in docs/reproduced.md true. A row has the arguments of {@code synclab run} in one cell, and
 * metrics with their values in the next.
 */
class ReproducedPageTest {
    private static final Path PAGE = Path.of("..", "docs", "reproduced.md");
    private static final Pattern ROW = Pattern.compile("(?m)\\| `([^`]+)` \\| (`[a-z_]+` [^|]*) \\|$");
    private static final Pattern FIGURE = Pattern.compile("`([a-z_]+)` \\d+(?:,\\d{3})*");

    @Test
    void everyFigureIsWhatItsCommandGives() throws IOException {
        String page = Files.readString(PAGE);
        assertThat(ROW.matcher(page).results().count())
                .as("rows that this test can read")
                .isEqualTo(page.lines()
                        .filter(line -> line.startsWith("|") && line.contains("`"))
                        .count())
                .isPositive();

        String current = ROW.matcher(page).replaceAll(row -> Matcher.quoteReplacement(remeasure(row)));
        if (Boolean.getBoolean("synclab.updateDocs")) {
            Files.writeString(PAGE, current);
        }
        assertThat(Files.readAllLines(PAGE))
                .as("If the change is meant, run: .ci/quick runner ReproducedPageTest -Dsynclab.updateDocs=true")
                .containsExactlyElementsOf(current.lines().toList());
    }

    private static String remeasure(MatchResult row) {
        List<String> words =
                List.of(row.group(1).replace("--engine ", "--set engine=").split(" --set ", -1));
        Result result = Simulation.run(Scenarios.load(
                words.get(0), words.stream().skip(1).map(Assignment::ofSet).toList()));
        String figures = FIGURE.matcher(row.group(2))
                .replaceAll(figure -> String.format(
                        Locale.ROOT,
                        "`%s` %,d",
                        figure.group(1),
                        result.metric(Metric.valueOf(figure.group(1).toUpperCase(Locale.ROOT)))));
        return "| `" + row.group(1) + "` | " + figures + " |";
    }
}
