package synclab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import synclab.cli.internal.console.ExitCode;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.controls.SettingBinding;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.links.LinkedScenario;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageRun;

/** Keeps the lecture decks true. With {@code -Dsynclab.updateDocs=true} it rewrites their figures and charts. */
class SlidesTest {
    private static final Path ROOT = Path.of("..");
    private static final Path SLIDES = ROOT.resolve("slides");
    private static final String LIVE_DEMO =
            "\\(demos/\\S+ \"at=(\\d+)\"\\)\n\n`(index\\.html#[^`]+)` or `synclab gui ([a-z-]+)`\n";
    private static final String LAB_ROW = "(?m)^\\| Lab (\\d+) \\| `([a-z-]+)` \\|";

    private static SlideCommands commands;

    @BeforeAll
    static void makeAWorkspaceAndAGame(@TempDir Path folder) {
        commands = new SlideCommands(folder);
        commands.check("synclab lab init my-labs --student ada", ExitCode.PASSED);
        commands.check("synclab game init pong", ExitCode.PASSED);
    }

    static List<Path> decks() throws IOException {
        try (Stream<Path> files = Files.list(SLIDES)) {
            return files.filter(file -> file.getFileName().toString().matches("\\d-.*\\.md"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("decks")
    @Tag("slow")
    void everyCommandRuns(Path deck) throws IOException {
        String text = Files.readString(deck);
        List<String> lines = new ArrayList<>();
        find("(?s)```sh\n(.*?)```", text)
                .forEach(block -> lines.addAll(block.group(1).lines().toList()));
        find("`(synclab [^`]+)`", text).forEach(inline -> lines.add(inline.group(1)));
        find("\"(synclab gui [^\"]+)\"", text).forEach(screenshot -> lines.add(screenshot.group(1)));

        assertThat(lines)
                .isNotEmpty()
                .allSatisfy(line -> commands.check(
                        line.replaceAll(" +#.*", ""),
                        line.matches(".*#.* exits 1.*") ? ExitCode.CHECK_FAILED : ExitCode.PASSED));
    }

    @ParameterizedTest
    @MethodSource("decks")
    void everyFigureIsWhatItsRunGives(Path deck) throws IOException {
        assertCurrent(deck, new SlideFigures(commands).retake(Files.readString(deck)));
    }

    @ParameterizedTest
    @MethodSource("decks")
    void everyChartIsWhatItsSweepGives(Path deck) throws IOException {
        for (MatchResult chart : find("!\\[(.*)]\\((charts/[^ )]+) ?\"?([^\")]*)", Files.readString(deck))) {
            commands.measure(chart.group(3) + " --html chart.html");
            String report = Files.readString(commands.file("chart.html"));
            assertCurrent(SLIDES.resolve(chart.group(2)), SlideChart.of(report, chart.group(1)));
        }
    }

    @ParameterizedTest
    @MethodSource("decks")
    void aDeckHasAllThatALectureNeeds(Path deck) throws IOException {
        String text = Files.readString(deck);

        assertThat(text).contains("(diagrams/", "_class: demo", "_class: ask", "## This week's ");
        assertThat(Stream.of(text.split("\n---\n", -1)).skip(1))
                .allSatisfy(slide -> assertThat(slide).as("speaker notes").contains("<!--\n"));
        assertThat(find("]\\(((?:demos|diagrams|screenshots)/[^ )]+)", text))
                .allSatisfy(image -> assertThat(SLIDES.resolve(image.group(1))).isNotEmptyFile());
    }

    @ParameterizedTest
    @MethodSource("decks")
    void aDeckHasOneLiveDemoWhoseLinkRuns(Path deck) throws IOException {
        List<String> slides = Stream.of(Files.readString(deck).split("\n---\n", -1))
                .filter(slide -> slide.contains("_class: demo live"))
                .toList();
        assertThat(slides).hasSize(1);
        List<MatchResult> demos = find(LIVE_DEMO, slides.get(0));
        assertThat(demos)
                .as("a still picture, and then the link and the command")
                .hasSize(1);
        Link link = Link.parse(demos.get(0).group(2));
        Scenario scenario = LinkedScenario.of(link, () -> fail("The link names no scenario."), Optional.empty());

        assertThat(link.assignments()).as("the demo's one control").hasSize(1);
        Setting<?> control = Settings.named(link.assignments().get(0).path());
        assertThat(slides.get(0)).contains("**" + SettingBinding.of(control).title() + "**");
        assertThat(link.get(Field.SCENARIO)).contains(demos.get(0).group(3));
        assertThat((Object) scenario.get(control))
                .as("the value in the run that the command opens")
                .isEqualTo(Scenarios.builtIn(demos.get(0).group(3)).get(control));
        assertThat(link.engines())
                .as("two rows make the type too small for a large room")
                .hasSize(1);
        StageRun run = new StageRun(scenario, List.of(RowKind.of(link.engines().get(0))), 1);
        run.advanceTo(Long.MAX_VALUE, () -> false);
        assertThat(run.isComplete()).isTrue();
        assertThat(run.endMicros())
                .isGreaterThan(1000 * Long.parseLong(demos.get(0).group(1)));
    }

    @ParameterizedTest
    @MethodSource("decks")
    void noCommandPrintsALessonsAnswer(Path deck) throws IOException {
        assertThat(Files.readString(deck)).doesNotContain("synclab lesson ");
    }

    @ParameterizedTest
    @MethodSource("decks")
    void noCommandDependsOnTheWorkspacesName(Path deck) throws IOException {
        assertThat(Files.readString(deck)).doesNotContain("--dir");
    }

    @Test
    void theDecksSetEveryLabOnce() throws IOException {
        List<String> labs = find(
                        "(?m)^(\\d+) +(\\S+)", commands.run("synclab lab list").out())
                .stream()
                .map(SlidesTest::lab)
                .toList();

        assertThat(find(LAB_ROW, joined(decks())).stream().map(SlidesTest::lab))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(labs);
    }

    @Test
    void quotedJavaIsTheEnginesOwn() throws IOException {
        StringBuilder source = new StringBuilder();
        for (String module : List.of("core", "net", "lockstep", "statesync")) {
            try (Stream<Path> files = Files.walk(ROOT.resolve(module).resolve("src/main/java"))) {
                source.append(code(joined(files.filter(Files::isRegularFile).toList())));
            }
        }

        assertThat(find("(?s)```java\n(.*?)```", joined(decks())).stream().map(block -> block.group(1)))
                .isNotEmpty()
                .allMatch(block -> source.indexOf(code(block)) >= 0, "is in an engine's source");
    }

    @Test
    void theEnvelopeIsWhatAPacketCostsBeyondItsMessage() throws IOException {
        commands.measure("synclab run kcp-echo --set network.transport=udp --set ticks=1 --trace echo.jsonl");
        String trace = Files.readString(commands.file("echo.jsonl"));
        int packet = Integer.parseInt(find("\"bytes\":(\\d+)", trace).get(0).group(1));

        // An echo's message is 8 bytes.
        assertThat(joined(decks())).contains("That is " + (packet - 8) + " bytes around each message");
    }

    @Test
    void aWrongFigureIsPutRight() {
        // Eight peers make 8 * 7 / 2 links, and the sample message is 35 bytes as keyed binary.
        String deck = "<span title=\"links: full-mesh\">%d</span>\n"
                + "```console\n$ synclab codecs json-codec\nkeyed binary  %d     37\n```";

        assertThat(new SlideFigures(commands).retake(deck.formatted(27, 99))).isEqualTo(deck.formatted(28, 35));
    }

    @Test
    void whatCannotBeCheckedIsRefused() {
        SlideFigures figures = new SlideFigures(commands);

        assertThatThrownBy(() -> figures.retake("<span title=\"links\">28</span>"))
                .hasMessageContaining("can read");
        assertThatThrownBy(() -> figures.retake("<span title=\"lynx: relay\">8</span>"))
                .hasMessageContaining("lynx");
        assertThatThrownBy(() -> figures.retake("```console\n$ synclab run relay\nno such line\n```"))
                .hasMessageContaining("does not print");
        assertThatThrownBy(() -> commands.check("synclab gui no-such-game", ExitCode.PASSED))
                .hasMessageContaining("no-such-game");
        assertThatThrownBy(() -> commands.check("synclab run rubber-band --engine lockstep", ExitCode.PASSED))
                .hasMessageContaining("FAIL");
    }

    private static void assertCurrent(Path file, String current) throws IOException {
        if (Boolean.getBoolean("synclab.updateDocs")) {
            Files.writeString(file, current);
        }
        assertThat(Files.readAllLines(file))
                .as("%s. If the change is meant, run slides/regenerate and reread the slide", file.getFileName())
                .containsExactlyElementsOf(current.lines().toList());
    }

    /** A slide is narrower than a source file, so it may break lines elsewhere and have shorter comments. */
    private static String code(String java) {
        return java.replaceAll("//.*", "").replaceAll("\\s+", " ");
    }

    private static String lab(MatchResult numberAndName) {
        return numberAndName.group(1) + " " + numberAndName.group(2);
    }

    private static List<MatchResult> find(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().toList();
    }

    private static String joined(List<Path> files) throws IOException {
        StringBuilder text = new StringBuilder();
        for (Path file : files) {
            text.append(Files.readString(file));
        }
        return text.toString();
    }
}
