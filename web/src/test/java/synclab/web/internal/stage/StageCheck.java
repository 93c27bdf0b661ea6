package synclab.web.internal.stage;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import synclab.core.Hash;
import synclab.runner.Simulation;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.web.internal.browser.Chromium;
import synclab.web.internal.browser.Device;
import synclab.web.internal.browser.Hand;
import synclab.web.internal.browser.Visit;

class StageCheck {
    @ParameterizedTest
    @EnumSource(Device.class)
    void aDraggedSliderGivesTheRunThatTheAddressAndTheDesktopGive(Device device) {
        try (Visit visit = new Visit(device, "#scenario=first-look&at=1150").settled()) {
            visit.inspect("stage-" + device);
            visit.drag("network-latency_ms", 0.9);
            String latency = visit.id("network-latency_ms").inputValue();
            Scenario dragged = Scenarios.builtIn("first-look").with(Settings.LATENCY_MS, Integer.parseInt(latency));

            assertThat(Integer.parseInt(latency))
                    .isGreaterThan(Scenarios.builtIn("first-look").get(Settings.LATENCY_MS));
            visit.awaitText(
                    "row-0-digest",
                    Hash.hex(Simulation.run(dragged.with(Settings.ENGINE, Engine.LOCKSTEP))
                            .digest()));
            visit.page.waitForURL(
                    url -> url.endsWith("#scenario=first-look&set=network.latency_ms=" + latency + "&at=1150"));
        }
    }

    @Test
    void aPhoneShowsThePictureAtOnceAndWhileASliderIsHeld() {
        try (Visit visit = new Visit(Device.PHONE, "#at=1150").settled()) {
            Hand hand = new Hand(visit.page, Device.PHONE);
            Locator slider = visit.id("network-latency_ms");
            // The first canvases are the left machine's title and board.
            assertThat(Hand.isInView(visit.id("row-0-picture").locator("canvas").nth(1)))
                    .isTrue();
            visit.inspect("stage-first-visit");

            visit.id("row-1-picture").evaluate("picture => picture.scrollIntoView()");
            double before = slider.boundingBox().y;
            hand.dragTo(slider, 400);
            visit.settled();

            assertThat(Integer.parseInt(slider.inputValue())).isBetween(380, 420);
            assertThat(slider.boundingBox().y).isEqualTo(before);
            assertThat(List.of(visit.id("row-1-picture"), visit.id("play"))).allMatch(Hand::isInView);
            hand.lift();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PHONE", "LAPTOP"})
    void anEventIsToldAKeyIsFollowedAndARepairIsSteppedThrough(Device device) {
        try (Visit visit = new Visit(device, "#scenario=first-look&at=0").settled()) {
            visit.id("row-0-next").click();
            visit.awaitText("row-0-headline", "freezes");
            String first = visit.id("row-0-headline").textContent();
            visit.id("row-0-next").click();
            if (device == Device.PHONE) {
                visit.id("row-0-events").click();
            }
            visit.id("row-0-event-1").click();
            visit.awaitText("row-0-headline", first);
            assertThat(focused(visit)).isEqualTo("row-0-event-0");

            visit.id("row-1-repair").click();
            visit.page.locator("#close-up-picture[aria-label*=Rewind]").waitFor();
            assertThat(List.of(visit.id("repair-next"), visit.id("close-up-picture")))
                    .allMatch(Hand::isInView);
            double button = visit.id("repair-next").boundingBox().y;
            while (visit.id("repair-next").getAttribute("aria-disabled").equals("false")) {
                visit.id("repair-next").click();
                assertThat(visit.id("repair-next").boundingBox().y).isEqualTo(button);
            }
            assertThat(visit.page.locator(".explanation").textContent()).contains("The player sees only a jump");
            visit.inspect("repair-" + device);
            visit.id("close-up-close").click();
            assertThat(Hand.isInView(visit.id("row-1-repair"))).isTrue();

            visit.id("row-1-follow").click();
            visit.awaitText("close-up-title", "Following P1’s key");
            visit.id("play").click();
            visit.page
                    .locator("#close-up-picture[aria-label*='The key arrives']")
                    .waitFor();
            visit.inspect("follow-" + device);
        }
    }

    @Test
    void aKeyboardReachesEverythingAndKeepsItsPlace() {
        try (Visit visit = new Visit(Device.LAPTOP, "#at=1150").settled()) {
            Keyboard keys = visit.page.keyboard();
            tabTo(visit, "tour-decline");
            keys.press("Enter");
            assertThat(tabTo(visit, "save"))
                    .containsSubsequence(
                            "scenario",
                            "game",
                            "network-latency_ms",
                            "row-0-engine",
                            "row-0-next",
                            "row-0-event-0",
                            "row-1-repair",
                            "play",
                            "scrubber",
                            "speed",
                            "copy-link")
                    .doesNotContain("language");

            tabTo(visit, "row-1-repair");
            keys.press("Enter");
            assertThat(focused(visit)).isEqualTo("close-up-title");
            keys.press("ArrowRight");
            assertThat(visit.page.locator(".explanation").textContent()).startsWith("Take the server’s position");
            keys.press("Escape");
            assertThat(focused(visit)).isEqualTo("row-1-repair");

            // A new run closes a repair, which must not take the focus from the slider.
            keys.press("Enter");
            tabTo(visit, "network-latency_ms");
            keys.press("ArrowRight");
            visit.id("row-0").waitFor();
            assertThat(focused(visit)).isEqualTo("network-latency_ms");
            String latency = visit.id("network-latency_ms").inputValue();

            tabTo(visit, "language");
            keys.press("Enter");
            visit.awaitText("language", "English");
            assertThat(focused(visit)).isEqualTo("language");
            assertThat(visit.id("network-latency_ms").inputValue()).isEqualTo(latency);
        }
    }

    @Test
    void withReducedMotionNothingMovesUntilPlayIsPressed() {
        try (Visit visit = new Visit(
                        Device.LAPTOP.options().setReducedMotion(ReducedMotion.REDUCE), Chromium.site(), "")
                .settled()) {
            assertThat(visit.id("clock").textContent()).startsWith("0.00 /");
            assertThat(Hand.isInView(visit.id("start"))).isTrue();

            visit.id("start").press("Enter");

            visit.awaitText("row-0-headline", "freezes");
            assertThat(visit.id("start").isVisible()).isFalse();
            assertThat(focused(visit)).isEqualTo("play");
        }
    }

    @Test
    void theThemeFollowsTheSystemUntilOneIsChosen() {
        try (Visit visit = new Visit(Device.LAPTOP, "#at=1150").settled()) {
            useSystemTheme(visit, ColorScheme.DARK);
            assertThat(visit.id("dark").getAttribute("aria-pressed")).isEqualTo("true");
            visit.inspect("stage-dark");

            visit.id("dark").click();
            useSystemTheme(visit, ColorScheme.LIGHT);
            useSystemTheme(visit, ColorScheme.DARK);
            assertThat(visit.id("dark").getAttribute("aria-pressed")).isEqualTo("false");
        }
    }

    /** The page hears of it before the next frame. */
    private static void useSystemTheme(Visit visit, ColorScheme scheme) {
        visit.page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
        visit.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
    }

    /** Presses Tab until an element has the focus, and returns the ids of those that had it on the way. */
    private static List<String> tabTo(Visit visit, String id) {
        List<String> passed = new ArrayList<>();
        while (!passed.contains(id)) {
            assertThat(passed).as("the way to %s", id).hasSizeLessThan(60);
            visit.page.keyboard().press("Tab");
            passed.add(focused(visit));
        }
        return passed;
    }

    private static String focused(Visit visit) {
        return (String) visit.page.evaluate("document.activeElement.id");
    }
}
