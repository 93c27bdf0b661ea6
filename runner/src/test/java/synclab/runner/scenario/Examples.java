package synclab.runner.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.Arrays;
import java.util.stream.Stream;
import synclab.runner.internal.settings.Section;

/** Shorthand for reading scenarios in tests. */
final class Examples {
    static final String FILE = "lab.toml";

    private Examples() {}

    /** Reads the text as {@link #FILE}, then applies each argument as {@code --set} would. */
    static Scenario read(String toml, String... sets) {
        return Scenarios.parse(
                FILE, toml, Arrays.stream(sets).map(Assignment::ofSet).toList());
    }

    /** The message with which the scenario is refused. It must be one short line. */
    static String refusal(String toml, String... sets) {
        Throwable problem = catchThrowable(() -> read(toml, sets));
        assertThat(problem).isInstanceOf(BadInput.class);
        assertThat(problem.getMessage()).hasLineCount(1).hasSizeLessThan(500).doesNotContain("Exception", "org.tomlj");
        return problem.getMessage();
    }

    /** Lets a table of cases hold a file on one line, with a semicolon for each line break. */
    static String lines(String joined) {
        return joined.replace("; ", "\n") + "\n";
    }

    static Stream<Setting<?>> everySetting() {
        return Arrays.stream(Section.values()).flatMap(section -> section.ownSettings().stream());
    }
}
