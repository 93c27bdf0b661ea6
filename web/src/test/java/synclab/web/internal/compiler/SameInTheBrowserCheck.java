package synclab.web.internal.compiler;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.runner.internal.hunt.draw.ScenarioSeries;
import synclab.runner.scenario.Scenarios;
import synclab.stage.internal.links.BrowserLimits;
import synclab.stage.internal.tour.Tour;
import synclab.stage.internal.words.StageFiles;
import synclab.stage.internal.words.StageWords;
import synclab.web.internal.browser.Chromium;

/** TeaVM has its own copy of the JDK, with its own bugs. This holds the compiled code, in Chromium, to what the JVM gives. */
class SameInTheBrowserCheck {
    private static final int RANDOM_SCENARIOS = Integer.getInteger("synclab.scenarios", 150);

    private static Page page;

    @BeforeAll
    static void compile() throws Exception {
        Path folder = Path.of("target/transcript");
        if (!Boolean.getBoolean("synclab.compiled")) {
            assertThat(SiteWriter.write(Transcript.class.getName(), folder)).isTrue();
        }
        page = Chromium.browser().newPage();
        page.addScriptTag(new Page.AddScriptTagOptions().setPath(folder.resolve(ScriptCompiler.SCRIPT)));
    }

    @AfterAll
    static void close() {
        page.close();
    }

    @Test
    void everyPinnedDigestIsEqual() throws IOException {
        assertThat(Scenarios.builtInNames().stream()
                        .flatMap(name -> inBrowser("digests", name).lines()))
                .containsExactlyElementsOf(Files.readAllLines(Path.of("../runner/src/test/resources/digests.txt")));
    }

    @ParameterizedTest
    @MethodSource
    void aRandomScenarioIsReadRunAndWrittenAlike(int number) {
        assertSame(
                "file",
                ScenarioSeries.of(16, List.of(), List.of()).scenario(number).toToml());
    }

    static IntStream aRandomScenarioIsReadRunAndWrittenAlike() {
        return IntStream.rangeClosed(1, RANDOM_SCENARIOS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ticks = ",
                "tciks = 5",
                "ticks = 99999999999999999999",
                "ticks = 1.5",
                "ticks = 1979-05-27",
                "ticks = 1979-05-27T07:32:00Z",
                "ticks = nan",
                "ticks = 5\nticks = 6",
                "ticks＝２０\r\nbots = 2\r\n[statesync]\r\ndelta = True",
                "name = “x”",
                "name = \"😀 \\u00e9 $1 \\\\\"\nbots = 2\nticks = 0x10",
                "bots = 2\nnetwork = {loss_percent = 2.5e0, latency_ms = 1_00}",
                "[[player]]\ninputs = \"r*3\u2003U R+F*2\"",
                "[[player]]\ninputs = \"R*\"",
                "bots = 2\n[expect]\ndesyncs = \"=< 1\"",
                "bots = 2\n[network]\nping_log = \"hotel.txt\""
            })
    void anOddFileIsReadOrRefusedAlike(String toml) {
        assertSame("file", toml);
    }

    @ParameterizedTest
    @MethodSource
    void theStageDrawsAndSaysTheSame(String name) {
        assertSame("stage", name);
    }

    static Stream<String> theStageDrawsAndSaysTheSame() {
        return Scenarios.builtInNames().stream().filter(name -> BrowserLimits.allow(Scenarios.builtIn(name)));
    }

    @Test
    void whatAGameAsksOfTheLibraryIsAnsweredAlike() {
        assertSame("library", "");
    }

    @Test
    void theTourSaysTheSame() {
        IntStream.rangeClosed(1, new Tour().names().size()).forEach(step -> assertSame("tour", String.valueOf(step)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"GRID", "HOCKEY", "ARENA"})
    void aRoundIsPlayedAndDebriefedAlike(String game) {
        assertSame("play", game);
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "zh"})
    void numbersAreWrittenAlike(String language) {
        List<String> files = List.of(
                "stage",
                "causes",
                "news",
                "play",
                "page",
                "messages/messages",
                "messages/metrics",
                "messages/settings");
        String patterns =
                StageFiles.words(files, StageWords.languageFor(Locale.forLanguageTag(language))).values().stream()
                        .map(String::valueOf)
                        .filter(pattern -> pattern.contains("{0"))
                        .sorted()
                        .collect(joining("\0"));

        assertSame(language, patterns);
    }

    private static void assertSame(String part, String subject) {
        List<String> expected = Transcript.of(part, subject).lines().toList();
        List<String> actual = inBrowser(part, subject).lines().toList();

        assertThat(expected).isNotEmpty();
        for (int line = 0; line < Math.min(expected.size(), actual.size()); line++) {
            assertThat(actual.get(line)).as("line %d", line + 1).isEqualTo(expected.get(line));
        }
        assertThat(actual).hasSameSizeAs(expected);
    }

    private static String inBrowser(String part, String subject) {
        return (String) page.evaluate("""
                request => new Promise((done, fail) =>
                    main(request, error => error ? fail(new Error(error.message || String(error))) : done(transcript)))""", List.of(part, subject));
    }
}
