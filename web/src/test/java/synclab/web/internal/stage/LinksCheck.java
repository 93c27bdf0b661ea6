package synclab.web.internal.stage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.options.SelectOption;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import synclab.core.Hash;
import synclab.runner.Simulation;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Words;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.links.LinkedScenario;
import synclab.web.internal.browser.Chromium;
import synclab.web.internal.browser.Device;
import synclab.web.internal.browser.Visit;

class LinksCheck {
    private static final String SHORT = "#scenario=first-look&set=ticks=40&at=1150";
    private static final String MARKUP = "<img src=x id=planted onerror=alert(1)>";

    @Test
    void markupInALinkStaysText() {
        String toml = "# %1$s\nname = '%1$s'\nticks = 20\n[[call]]\ntext = '%1$s'".formatted(MARKUP);
        String escaped = URLEncoder.encode(MARKUP, UTF_8);
        try (Visit visit = new Visit(Device.LAPTOP, packed(toml) + "&at=900").settled()) {
            assertThat(visit.id("scenario").textContent()).contains(MARKUP);
            assertThat(visit.page.locator(".about p").textContent()).startsWith(MARKUP);
            assertThat(visit.page.locator("img").count()).isZero();
            for (String field : List.of("", "scenario=", "game=", "set=", "set=ticks=", "tour=", "lesson=", "at=")) {
                visit.go("#" + field + escaped);
                assertThat(visit.id("failure").textContent()).as(field).contains(MARKUP);
                assertThat(visit.page.locator("img").count()).isZero();
            }
        }
    }

    /** The browser has its own decoders, inflater and regular expressions. */
    @Test
    void aBadLinkGetsTheMessageThatTheDesktopGivesAndAGoodOneStillOpens() {
        String good = packed("ticks = 20\n" + "# padding that differs\n".repeat(9) + "seed = 3");
        List<String> links = List.of(
                "#scenario=ruber-band",
                "#colour=red",
                "#scenario=duel&tour=1",
                "#at=1150.",
                "#set=name=50%",
                "#set=name=%4",
                "#set=name=%-1",
                "#set=ticks=%E6%85",
                "#set=ticks=%E6%85%A2%F0%9F%99%82",
                "#set=network.latency_ms=9999",
                "#set=network.ping_log=hotel.txt",
                "#set=game=mine",
                "#set=name=%22" + "%5C%22".repeat(450) + "%22",
                "#toml",
                "#toml=A",
                "#toml=eLsAAAABAwA",
                "#toml=" + "A".repeat(Link.MAX_CHARACTERS),
                good + ")",
                good.substring(0, 20) + "%E6%85%A2" + good.substring(20),
                good.substring(0, 20) + "+" + good.substring(20),
                good.substring(0, 30),
                good.substring(0, good.length() - 3),
                good.substring(0, good.length() - 5) + "AAAAA",
                packed(" ".repeat(5_000_000)),
                packed("a = \"\"\"" + "\\\"".repeat(5000)),
                packed("[".repeat(5000)),
                packed("game = 'mine'"),
                packed("network.ping_log = 'hotel.txt'"));
        try (Visit visit = new Visit(Device.PHONE, "#at=x")) {
            visit.settled().inspect("bad-link");
            for (String link : links) {
                assertThatThrownBy(() -> open(link))
                        .isInstanceOf(BadInput.class)
                        .satisfies(refusal -> assertThat(visit.go(link)
                                        .page
                                        .evaluate("document.querySelector('#failure p')?.textContent"))
                                .as(Words.brief(link))
                                .isEqualTo(refusal.getMessage()));
            }
            visit.go(good).awaitText("row-0-digest", digestOf(open(good), Engine.LOCKSTEP));
        }
    }

    @Test
    void theAddressFollowsTheStageAndBringsItBack() {
        try (Visit visit = new Visit(
                        Device.LAPTOP.options().setPermissions(List.of("clipboard-read", "clipboard-write")),
                        Chromium.site(),
                        SHORT)
                .settled()) {
            visit.id("network-latency_ms").fill("250");
            visit.id("row-0-engine").selectOption(new SelectOption().setIndex(1));
            visit.id("speed").selectOption(new SelectOption().setIndex(2));
            visit.id("scrubber").fill("900");
            String link =
                    "#scenario=first-look&set=ticks=40&set=network.latency_ms=250&engines=rollback,statesync&at=900&speed=50";
            visit.page.waitForURL(url -> url.endsWith(link));
            visit.awaitText("row-0-digest", digestOf(open(link), Engine.ROLLBACK));
            Object picture = pictureOf(visit.settled());

            visit.id("copy-link").click();
            visit.awaitText("copy-link", "Copied");
            assertThat(visit.page.evaluate("navigator.clipboard.readText()")).isEqualTo(visit.page.url());

            visit.id("game").selectOption(new SelectOption().setIndex(1));
            visit.page.waitForURL(url -> url.contains("game=hockey"));
            visit.page.goBack();
            visit.awaitText("row-0-digest", digestOf(open(link), Engine.ROLLBACK));
            visit.page.reload();
            assertThat(pictureOf(visit.settled())).isEqualTo(picture);

            visit.page.goForward();
            visit.page.waitForFunction("() => document.querySelector('#game').selectedIndex === 1");
        }
    }

    @Test
    void theSavedFileGivesTheDigestOfEachRow() {
        try (Visit visit = new Visit(Device.LAPTOP, SHORT + "&set=name=%E6%85%A2+/+1").settled()) {
            Download file = visit.page.waitForDownload(() -> visit.id("save").click());
            Scenario saved = Scenarios.read(file.path());

            assertThat(saved.get(Settings.NAME)).isEqualTo("慢 / 1");
            assertThat(file.suggestedFilename()).endsWith(".toml").doesNotContain("/", " ");
            assertThat(visit.id("row-0-digest").textContent()).isEqualTo(digestOf(saved, Engine.LOCKSTEP));
            assertThat(visit.id("row-1-digest").textContent()).isEqualTo(digestOf(saved, Engine.STATESYNC));
        }
    }

    @Test
    void whatIsTooLargeCanBeSavedOrMadeSmaller() {
        try (Visit visit = new Visit(Device.PHONE, "#scenario=crowd").settled()) {
            visit.awaitText("banner", "It has 64 players, and a browser takes 24.");
            visit.inspect("too-large");
            assertThat(Scenarios.read(visit.page
                                    .waitForDownload(() -> visit.id("save").click())
                                    .path())
                            .toToml())
                    .isEqualTo(Scenarios.builtIn("crowd").toToml());

            visit.go("#set=ticks=5&set=world.units=5000&set=lockstep.max_prediction=16&at=0")
                    .awaitText("banner", "16 frames at once");
            visit.id("lockstep-max_prediction").fill("2");
            visit.id("row-0-digest").waitFor();
            assertThat(visit.id("banner").textContent()).doesNotContain("too large");
        }
    }

    @Test
    void anEngineThatCannotRunTheScenarioLosesItsRow() {
        // Peers give a lone player a partner, whose seat would come after the spectator's.
        String link =
                packed("game = 'arena'\nengine = 'statesync'\nticks = 20\n[[player]]\n[[player]]\nrole = 'spectator'");
        try (Visit visit = new Visit(Device.LAPTOP, link + "&at=0").settled()) {
            visit.awaitText("banner", "Lockstep cannot run this scenario");
            assertThat(visit.id("row-0-digest").textContent()).isEqualTo(digestOf(open(link), Engine.STATESYNC));
        }
    }

    @Test
    void aRepairOfTheRunBeforeClosesWhenASliderMoves() {
        try (Visit visit = new Visit(Device.LAPTOP, SHORT).settled()) {
            visit.id("row-1-repair").click();
            visit.id("close-up").waitFor();
            visit.id("network-latency_ms").fill("50");

            visit.awaitText("row-1-digest", digestOf(open(SHORT).with(Settings.LATENCY_MS, 50), Engine.STATESYNC));
            assertThat(visit.id("close-up").isHidden()).isTrue();
        }
    }

    private static Object pictureOf(Visit visit) {
        return visit.page.evaluate(
                "[...document.querySelectorAll('.rows canvas')].map(canvas => canvas.toDataURL()).join().split('').reduce((hash, letter) => (31 * hash + letter.charCodeAt(0)) | 0, 0) + document.querySelector('#clock').textContent");
    }

    private static Scenario open(String link) {
        return LinkedScenario.of(Link.parse(link), () -> Scenarios.builtIn(Scenarios.defaultName()), Optional.empty());
    }

    private static String digestOf(Scenario scenario, Engine engine) {
        return Hash.hex(Simulation.run(scenario.with(Settings.ENGINE, engine)).digest());
    }

    /** Packs any text, as a stranger could. */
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
