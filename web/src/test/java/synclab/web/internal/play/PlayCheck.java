package synclab.web.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.MouseButton;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import synclab.core.Hash;
import synclab.runner.Simulation;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.play.Round;
import synclab.web.internal.browser.Device;
import synclab.web.internal.browser.Visit;

/** Plays rounds on the page's own clock, which is hurried. */
class PlayCheck {
    private static final String PAD = ".pad.disc";

    @Test
    void aThumbSlidesThroughARoundWhoseWorstMomentOpensOnTheStage() throws IOException {
        try (Visit visit = open(Device.PHONE, "#play=grid&set=network.latency_ms=300")) {
            assertThat(visit.id("play-start").textContent()).isEqualTo("Start");
            assertThat(visit.id("play-opponent").isVisible()).isFalse();
            visit.inspect("play-phone-before");
            visit.id("play-start").tap();
            countDown(visit);
            Fingers fingers = new Fingers(visit);
            fingers.put(0, PAD, 0.9, 0.45);
            play(visit, 1000);
            fingers.put(0, PAD, 0.6, 0.1);
            play(visit, 1000);
            fingers.liftAll();
            assertThat(visit.page.evaluate("scrollY")).isEqualTo(0);
            assertOnScreen(visit, "#play-picture", PAD, "#play-start");
            visit.id("play-start").tap();

            Scenario saved = savedWithTheDigestShown(visit);
            assertThat(inputsOf(saved)).containsExactly("R", "U", "S");
            assertThat(visit.id("debrief-keys-0").textContent()).endsWith(" ms");
            assertThat(Simulation.run(saved).nodes().get(0).world().position(1))
                    .isNotEqualTo(new Simulation(saved, null)
                            .result()
                            .nodes()
                            .get(0)
                            .world()
                            .position(1));
            visit.inspect("play-phone-after");
            openAMomentAndReturn(visit, "phone");
        }
    }

    @Test
    void keysAndASliderWorkTogetherAndALostFocusLetsGo() throws IOException {
        try (Visit visit = open(Device.LAPTOP, "#play")) {
            visit.id("play-game-hockey").click();
            visit.page.keyboard().press("Space");
            countDown(visit);
            visit.drag("network-latency_ms", 0.9);
            String latency = visit.id("network-latency_ms").inputValue();
            visit.page.keyboard().down("ArrowRight");
            visit.page.keyboard().down("w");
            play(visit, 1500);
            visit.page.evaluate("dispatchEvent(new Event('blur'))");
            // A hidden tab gets its next frame this much later.
            visit.page.clock().fastForward(60_000);
            play(visit, 500);
            assertThat(visit.id("round").getAttribute("data-phase")).isEqualTo("playing");
            visit.page.keyboard().press("Escape");

            Scenario saved = savedWithTheDigestShown(visit);
            assertThat(inputsOf(saved)).containsExactly("R", "(UR)", "S");
            assertThat(saved.changes()).isNotEmpty();
            assertThat(visit.id("debrief-keys-0").textContent()).endsWith(" ms");
            assertThat(visit.page.url())
                    .endsWith("#play=hockey&set=network.latency_ms=" + latency + "&engines=lockstep");
            visit.inspect("play-laptop-after");
            openAMomentAndReturn(visit, "laptop");
        }
    }

    @Test
    void oneThumbWalksWhileTheOtherAimsUntilTheTimeIsUp() throws IOException {
        try (Visit visit = open(Device.PHONE, "#play=arena&engines=rollback")) {
            visit.id("play-start").tap();
            countDown(visit);
            Fingers fingers = new Fingers(visit);
            fingers.put(0, PAD, 0.85, 0.85);
            fingers.put(1, "#pad-fire", 0.5, 0.05);
            play(visit, 300);
            fingers.put(1, "#pad-fire", 0.05, 0.5);
            play(visit, 300);
            fingers.liftAll();
            fingers.put(0, "#pad-jump", 0.95, 0.5);
            fingers.liftAll();
            assertOnScreen(visit, "#play-picture", PAD, "#pad-fire", "#pad-jump");
            visit.inspect("play-phone-arena");
            visit.page.setViewportSize(740, 340);
            play(visit, 100);
            assertOnScreen(visit, "#play-picture", PAD, "#pad-fire", "#pad-jump", "#play-start");
            visit.inspect("play-sideways-arena");
            while (!visit.id("debrief").isVisible()) {
                visit.page.clock().fastForward(240);
            }

            Scenario saved = savedWithTheDigestShown(visit);
            assertThat(saved.get(Settings.STOP_MS)).isEqualTo(Round.MILLIS);
            assertThat(String.join(" ", inputsOf(saved)))
                    .containsPattern("\\(DRF@2[67]\\d\\) \\(DRF@1[78]\\d\\) .*\\(J@(35\\d|\\d)\\)");
            assertThat(visit.id("play-said").textContent()).containsPattern("You \\d+, P2 \\d+");
        }
    }

    @Test
    void aBlindRoundKeepsItsSecretUntilTheGuess() throws IOException {
        try (Visit visit = open(Device.LAPTOP, "#play=arena&set=network.latency_ms=500&blind")) {
            visit.id("play-start").click();
            countDown(visit);
            BoundingBox board = visit.id("play-picture").boundingBox();
            visit.page.mouse().move(board.x + board.width / 2, board.y + board.height / 2);
            visit.page.mouse().down();
            visit.page.mouse().down(new Mouse.DownOptions().setButton(MouseButton.RIGHT));
            play(visit, 2000);
            visit.page.mouse().up(new Mouse.UpOptions().setButton(MouseButton.RIGHT));
            visit.page.mouse().up();
            visit.page.keyboard().press("Escape");

            assertThat(visit.id("play-question").isVisible()).isTrue();
            assertThat(visit.id("save").count()).isZero();
            assertThat(visit.page.url()).endsWith("&blind").doesNotContain("engines");
            visit.inspect("play-question");
            visit.id("play-guess-rollback").click();
            Scenario saved = savedWithTheDigestShown(visit);
            assertThat(inputsOf(saved)).anyMatch(input -> input.startsWith("(FJ@"));
            assertThat(visit.id("debrief").textContent())
                    .contains(
                            saved.get(Settings.ENGINE) == Engine.ROLLBACK ? "Right: it was rollback" : "not rollback");
        }
    }

    @Test
    void aRoundThatIsTooLongForALinkStillOpensOnTheStage() {
        try (Visit visit = open(Device.LAPTOP, "#play=arena&set=network.latency_ms=300")) {
            visit.id("play-start").click();
            countDown(visit);
            play(visit, 1500);
            visit.page.keyboard().down("w");
            // No hand is this quick, but it is the shortest way to more keys than a link holds.
            visit.page.evaluate("""
                    for (let change = 0; change < 4000; change++)
                        dispatchEvent(new KeyboardEvent(change % 2 ? 'keyup' : 'keydown', {code: 'KeyD', key: 'd'}))""");
            visit.page.keyboard().press("Escape");
            String digest = visit.id("play-digest").textContent();
            visit.id("debrief-moment-0").click();

            visit.awaitText("row-0-digest", digest);
            visit.awaitText("banner", "too long for a link");
            visit.id("play-back").click();
            visit.awaitText("play-digest", digest);
        }
    }

    private static Visit open(Device device, String fragment) {
        Visit visit = new Visit(device, fragment);
        visit.id("play-start").waitFor();
        visit.page.clock().install();
        return visit;
    }

    private static void countDown(Visit visit) {
        assertThat(visit.id("round").getAttribute("data-phase")).isNotEqualTo("ready");
        while ("countdown".equals(visit.id("round").getAttribute("data-phase"))) {
            visit.page.clock().fastForward(240);
        }
        assertThat(visit.id("play-said").textContent()).isEqualTo("Go!");
    }

    private static void play(Visit visit, int millis) {
        for (int played = 0; played < millis; played += 100) {
            visit.page.clock().fastForward(100);
        }
    }

    private static Scenario savedWithTheDigestShown(Visit visit) throws IOException {
        String toml = Files.readString(
                visit.page.waitForDownload(() -> visit.id("save").click()).path());
        Scenario saved = Scenarios.parse("saved", toml, List.of());
        assertThat(visit.id("play-digest").textContent())
                .isEqualTo(Hash.hex(Simulation.run(saved).digest()));
        return saved;
    }

    private static List<String> inputsOf(Scenario saved) {
        return List.of(saved.players()
                .get(0)
                .get(Settings.KEYS)
                .toString()
                .replaceAll("\\d+:", "")
                .split(" ", -1));
    }

    /** Lockstep above its input delay always freezes, so the round has such a moment. */
    private static void openAMomentAndReturn(Visit visit, String device) {
        String digest = visit.id("play-digest").textContent();
        String millis = visit.id("debrief-moment-0").textContent().replaceAll(".*frozen for (\\d+) ms", "$1");
        visit.id("debrief-moment-0").click();
        visit.settled();
        assertThat(visit.page.url()).contains("#toml=", "&engines=lockstep,statesync&at=");
        assertThat(visit.id("row-0-digest").textContent()).isEqualTo(digest);
        visit.awaitText("row-0-headline", millis + " ms");
        visit.inspect("play-moment-" + device);
        assertOnScreen(visit, "#row-0-why");
        visit.page.goBack();
        visit.awaitText("play-digest", digest);
    }

    private static void assertOnScreen(Visit visit, String... selectors) {
        for (String selector : selectors) {
            BoundingBox box = visit.page.locator(selector).boundingBox();
            assertThat(Math.min(box.x, box.y)).as(selector).isNotNegative();
            assertThat(box.x + box.width).as(selector).isLessThanOrEqualTo(visit.page.viewportSize().width);
            assertThat(box.y + box.height).as(selector).isLessThanOrEqualTo(visit.page.viewportSize().height);
        }
    }
}
