package synclab.runner.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import synclab.runner.Check;
import synclab.runner.Simulation;

class ManualTest {
    private static final Path PAGE = Path.of("..", "docs", "scenarios.md");

    @Test
    void theTablesMatchTheDeclarations() throws IOException {
        String current = fill(
                fill(Files.readString(PAGE), "keys", ReferenceTables.keys()), "metrics", ReferenceTables.metrics());
        if (Boolean.getBoolean("synclab.updateDocs")) {
            Files.writeString(PAGE, current);
        }

        assertThat(Files.readString(PAGE))
                .withFailMessage(
                        "docs/scenarios.md is stale. Run: .ci/quick runner ManualTest -Dsynclab.updateDocs=true")
                .isEqualTo(current);
    }

    @Test
    void everyExampleRunsAndPasses() throws IOException {
        List<String> examples = Pattern.compile("(?s)```toml\n(.*?)```")
                .matcher(Files.readString(PAGE))
                .results()
                .map(match -> match.group(1))
                .toList();

        assertThat(examples)
                .isNotEmpty()
                .allSatisfy(toml ->
                        assertThat(Simulation.run(Examples.read(toml)).checks()).allMatch(Check::passed));
    }

    private static String fill(String page, String name, String content) {
        String begin = "<!-- begin generated " + name + " -->\n";
        String end = "<!-- end generated " + name + " -->";
        assertThat(page).containsSubsequence(begin, end);
        return page.substring(0, page.indexOf(begin)) + begin + "\n" + content + "\n"
                + page.substring(page.indexOf(end));
    }
}
