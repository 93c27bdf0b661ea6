package synclab.stage.internal.links;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Refusals;
import synclab.stage.internal.words.StageWords;

class LinkTest {
    private static final String FIELDS = "#scenario=rubber-band&set=network.latency_ms=300&at=1150";
    private static final String ADDRESS = "https://example.org/a/index.html" + FIELDS;

    @AfterEach
    void backToEnglish() {
        Messages.use(Locale.ENGLISH);
    }

    static Stream<String> passedOn() {
        return Stream.of(
                FIELDS,
                "<" + ADDRESS + ">",
                "  " + ADDRESS + "\r\n",
                ADDRESS.replace("&", "&amp;"),
                ADDRESS.replace("latency", "lat\n  ency"),
                ADDRESS.replace("ms=300", "ms%3D300"),
                ADDRESS.replace("index.html", "?from=chat") + "&",
                ADDRESS.toUpperCase(Locale.ROOT));
    }

    @ParameterizedTest
    @MethodSource("passedOn")
    void aLinkSurvivesBeingPassedOn(String text) {
        assertThat(Link.resembles(text)).isTrue();
        assertThat(Link.pasted(text).atMicros()).contains(1_150_000L);
        assertThat(LinkedScenarioTest.open(text).toToml())
                .isEqualTo(Scenarios.builtIn("rubber-band")
                        .with(Settings.LATENCY_MS, 300)
                        .toToml());
    }

    @ParameterizedTest
    @ValueSource(strings = {"rubber-band", "try#2.toml", "C#/game.toml", "files.toml", "httpd/a.toml"})
    void aFilesNameIsNotTakenForALink(String name) {
        assertThat(Link.resembles(name)).isFalse();
    }

    static Stream<Arguments> refused() {
        return Stream.of(
                Arguments.of(ADDRESS + ".", ErrorCode.LINK_BAD_VALUE),
                Arguments.of("(" + ADDRESS + ")", ErrorCode.LINK_BAD_VALUE),
                Arguments.of("#scenario=rubber-band.", ErrorCode.LINK_NO_SUCH_SCENARIO),
                Arguments.of("#scenario=rubber -band", ErrorCode.LINK_NO_SUCH_SCENARIO),
                Arguments.of("#scenario=../scenarios/duel", ErrorCode.LINK_NO_SUCH_SCENARIO),
                Arguments.of(URLEncoder.encode(ADDRESS, UTF_8), ErrorCode.LINK_HAS_NO_FIELDS),
                Arguments.of("https://example.org/game.toml", ErrorCode.LINK_HAS_NO_FIELDS),
                Arguments.of("#scenario%3Drubber-band%26at%3D5", ErrorCode.LINK_UNKNOWN_FIELD),
                Arguments.of("#set=name=50%", ErrorCode.LINK_DAMAGED),
                Arguments.of("#set=name=%+1", ErrorCode.LINK_DAMAGED),
                Arguments.of("#set=ticks", ErrorCode.LINK_BAD_VALUE),
                Arguments.of("#set=tciks=5", ErrorCode.UNKNOWN_KEY),
                Arguments.of("#set=network.latency_ms=9999", ErrorCode.OUT_OF_RANGE),
                Arguments.of("#set=name=" + "a".repeat(1000), ErrorCode.LINK_SETTING_TOO_LONG),
                Arguments.of("#" + "&set=seed=1".repeat(41), ErrorCode.LINK_TOO_MANY_SETTINGS),
                Arguments.of("#scenario=duel&tour=1", ErrorCode.LINK_FIELDS_CLASH),
                Arguments.of("#engines=echo", ErrorCode.LINK_BAD_VALUE),
                Arguments.of("#engines=lockstep,rollback,statesync", ErrorCode.LINK_BAD_VALUE),
                Arguments.of("#at=99999999999999999999", ErrorCode.LINK_BAD_VALUE),
                Arguments.of("#speed=7", ErrorCode.LINK_BAD_VALUE),
                Arguments.of("#game=./mine", ErrorCode.LINK_NEEDS_GAME),
                Arguments.of("#set=game=mine", ErrorCode.LINK_NEEDS_GAME),
                Arguments.of("#toml=" + "A".repeat(Link.MAX_CHARACTERS), ErrorCode.LINK_TOO_LONG),
                Arguments.of("#toml", ErrorCode.LINK_DAMAGED),
                // This header asks for a preset dictionary, after which a stream gives no bytes and no error.
                Arguments.of("#toml=eLsAAAABAwA", ErrorCode.LINK_DAMAGED),
                Arguments.of(packed(" ".repeat(5_000_000)), ErrorCode.LINK_TOO_LONG),
                Arguments.of(packed("ticks = "), ErrorCode.LINK_BAD_TOML),
                Arguments.of(packed("answer = 1\nscenario = 'duel'\n[en]\ntitle = 'a'"), ErrorCode.LINK_BAD_TOML),
                Arguments.of(packed("network.ping_log = 'pom.xml'"), ErrorCode.LINK_NAMES_FILE),
                Arguments.of(packed("[[change]]\nup.capacity_trace = 'pom.xml'"), ErrorCode.LINK_NAMES_FILE),
                Arguments.of("#set=network.ping_log=pom.xml", ErrorCode.LINK_NAMES_FILE),
                Arguments.of("#set=+NETWORK.UP.Ping_Log+=%22pom.xml%22", ErrorCode.LINK_NAMES_FILE),
                Arguments.of("#set=player.1.capacity_trace%EF%BB%BF=pom.xml", ErrorCode.LINK_NAMES_FILE),
                Arguments.of("#set=network．ｐing_log＝pom.xml=", ErrorCode.LINK_NAMES_FILE),
                Arguments.of("#tour=2&set=change.1.down.ping_log=pom.xml", ErrorCode.LINK_NAMES_FILE));
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("refused")
    void aBadLinkIsRefusedInWordsThatAreAboutALink(String text, ErrorCode code) {
        Throwable refusal = catchThrowable(() -> LinkedScenarioTest.open(text));

        assertThat(ErrorMessage.of(refusal).code()).isEqualTo(code);
        assertThat(refusal.getMessage())
                .startsWith("the link: ")
                .doesNotContain("link: the link", "--set", "Check the path");
        Messages.use(Locale.SIMPLIFIED_CHINESE);
        assertThat(Refusals.explain(refusal)).startsWith("链接：");
    }

    @Test
    void aPackedScenarioThatIsCutShortOrChangedNeverOpensAsAnother() {
        String text = Scenarios.builtIn("rubber-band").toToml();
        String packed = PackedText.pack(text);
        // The last letter may have bits that stand for nothing.
        for (int at = 0; at < packed.length() - 1; at++) {
            String cut = packed.substring(0, at);
            String changed = cut + (packed.charAt(at) == 'A' ? 'g' : 'A') + packed.substring(at + 1);
            assertThatThrownBy(() -> PackedText.unpack(cut)).hasMessageContaining("damaged");
            assertThat(changed)
                    .satisfiesAnyOf(
                            link -> assertThatThrownBy(() -> PackedText.unpack(link))
                                    .isInstanceOf(BadInput.class),
                            link -> assertThat(PackedText.unpack(link)).isEqualTo(text));
        }
    }

    @Test
    void theRowsOfAnEchoScenarioCanBeReadBack() {
        Scenario echo = Scenarios.parse("echo", "engine = 'echo'", List.of());
        Link link = Link.EMPTY.showing(List.of(Engine.ROLLBACK, Engine.ECHO), echo);

        assertThat(Link.parse(link.fragment()).engines()).containsExactly(Engine.ROLLBACK);
    }

    @ParameterizedTest
    @CsvSource({
        "https://example.org, https://example.org/",
        "http://localhost:8000/a, http://localhost:8000/a/",
        "http://[::1]:8000/, http://[::1]:8000/",
        "HTTPS://example.org/a/index.html#tour=2, HTTPS://example.org/a/index.html",
        "https://example.org/a?v=2, https://example.org/a/?v=2",
        "file:///C:/My site/, file:///C:/My%20site/index.html",
        "file:///site/index.html#at=5, file:///site/index.html",
        "example.org,",
        "https://,",
        "https://an example.org,",
        "file://,",
        "javascript:alert(1),",
        "#tour,"
    })
    void aSitesAddressIsCompletedOrRefused(String typed, String page) {
        assertThat(SiteAddress.parse(typed).map(SiteAddress::page)).isEqualTo(Optional.ofNullable(page));
    }

    @ParameterizedTest
    @CsvSource({
        "bots=24,",
        "bots=25, 25 players",
        "bots=16 network.deflate=true network.hmac=true,",
        "bots=17 network.deflate=true, signed packets a browser takes 16",
        "bots=17 network.hmac=true, signed packets a browser takes 16",
        "world.units=5000 bots=3, 5000 other things",
        "world.units=5000 lockstep.max_prediction=128, 128 frames",
        "world.units=5000 player.1.clock_percent=1000, 80 frames",
        "bots=16 tick_ms=1000 network.heartbeat_ms=50, 20 times",
        "call.1.procedure=file call.1.bytes=1000000, about 2"
    })
    void aScenarioThatWouldFreezeABrowserIsRefusedWithItsReason(String settings, String reason) {
        Scenario scenario = Scenarios.parse(
                "large",
                "",
                Stream.of(settings.split(" ", -1)).map(Assignment::ofSet).toList());
        Optional<String> refusal = BrowserLimits.refusalOf(scenario, StageWords.in(Locale.ENGLISH));

        assertThat(refusal.isPresent()).isEqualTo(reason != null);
        refusal.ifPresent(text -> assertThat(text.replace(",", "")).contains(reason));
    }

    @Test
    void aBrowserTakesEveryBuiltInButTheCrowd() {
        assertThat(Scenarios.builtInNames())
                .filteredOn(name -> BrowserLimits.refusalOf(Scenarios.builtIn(name), StageWords.in(Locale.ENGLISH))
                        .isPresent())
                .containsExactly("crowd");
    }

    private static String packed(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return "#toml=" + Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.toByteArray());
    }
}
