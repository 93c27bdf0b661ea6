package synclab.web.internal.tour;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import com.microsoft.playwright.options.SelectOption;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import synclab.stage.internal.tour.Tour;
import synclab.stage.internal.tour.TourStep;
import synclab.stage.internal.words.StageWords;
import synclab.web.internal.browser.Chromium;
import synclab.web.internal.browser.Device;
import synclab.web.internal.browser.Hand;
import synclab.web.internal.browser.Visit;

class TourCheck {
    private static final Tour TOUR = new Tour();
    private static final Set<String> INSPECTED = Set.of("one-machine", "lockstep", "server", "side-by-side");
    private static final String FASTEST = "4×";
    private static final Pattern AT_THE_END = Pattern.compile("^(.+) / \\1 s$");

    @ParameterizedTest
    @EnumSource(names = {"PHONE", "LAPTOP"})
    void aStudentMeetsEveryGoalAndSeesItHappen(Device device) {
        try (Visit visit = new Visit(device, "#tour").settled()) {
            Hand hand = new Hand(visit.page, device);
            for (int number = 1; number <= TOUR.names().size(); number++) {
                TourStep step = TOUR.step(number);
                visit.awaitText(
                        "tour-title",
                        step.textsIn(StageWords.in(Locale.ENGLISH)).title());
                visit.settled();
                assertThat(Hand.isInView(visit.page.locator(".goal")))
                        .as("the goal of %s", step.name())
                        .isTrue();
                if (step.isSteered()) {
                    takeTheCoin(visit, hand, device);
                } else {
                    solve(visit, hand, step);
                }
                assertThat(Hand.isInView(visit.id("tour-goal")))
                        .as("that %s is met", step.name())
                        .isTrue();
                if (INSPECTED.contains(step.name())) {
                    visit.inspect("tour-" + step.name() + "-" + device);
                }
                if (step.name().equals("rollback")) {
                    lookInChineseAndDark(visit, device);
                }
                readWhy(visit, hand);
                if (number < TOUR.names().size()) {
                    hand.tap(visit.id("tour-next"));
                    visit.page.locator("#tour-title:focus").waitFor();
                }
            }
            assertThat(visit.page.locator(".dots .met").count())
                    .isEqualTo(TOUR.names().size());
        }
    }

    @Test
    void withReducedMotionAStepWaitsToBePlayed() {
        try (Visit visit = new Visit(
                        Device.PHONE.options().setReducedMotion(ReducedMotion.REDUCE),
                        Chromium.site(),
                        "#tour=lockstep")
                .settled()) {
            Hand hand = new Hand(visit.page, Device.PHONE);
            assertThat(Hand.isInView(visit.id("start"))).isTrue();
            visit.inspect("tour-still");

            hand.dragTo(visit.id("network-latency_ms"), 300);
            hand.lift();
            visit.settled();
            assertThat(visit.id("clock").textContent()).startsWith("0.00 /");
            assertThat(visit.id("play").getAttribute("aria-label")).isEqualTo("Play");

            hand.tap(visit.id("start"));
            visit.awaitText("tour-goal", "Goal met");
        }
    }

    /** The page's clock is held, so that each arrow is down for exactly as long as the step's own solution says. */
    private static void takeTheCoin(Visit visit, Hand hand, Device device) {
        Page page = visit.page;
        page.clock().install();
        page.reload();
        visit.settled();
        page.clock().pauseAt(((Number) page.evaluate("Date.now()")).longValue() + 60_000);
        steer(visit, hand, device, "Right", 750);
        assertThat(visit.id("tour-goal").textContent()).isEqualTo("Your goal");
        assertThat(Hand.isInView(visit.id("row-0-picture"))).isTrue();
        steer(visit, hand, device, "Up", 600);
        page.clock().resume();
        visit.awaitText("tour-goal", "Goal met");
    }

    private static void steer(Visit visit, Hand hand, Device device, String direction, int millis) {
        if (device == Device.PHONE) {
            hand.hold(visit.id("pad-" + direction.toLowerCase(Locale.ROOT)));
            visit.page.clock().runFor(millis);
            hand.lift();
        } else {
            visit.page.keyboard().down("Arrow" + direction);
            visit.page.clock().runFor(millis);
            visit.page.keyboard().up("Arrow" + direction);
        }
    }

    private static void solve(Visit visit, Hand hand, TourStep step) {
        // Merely watching to the end must not meet the goal.
        visit.id("speed").selectOption(new SelectOption().setLabel(FASTEST));
        visit.id("scrubber").press("End");
        visit.id("clock")
                .filter(new Locator.FilterOptions().setHasText(AT_THE_END))
                .waitFor();
        assertThat(visit.id("tour-goal").textContent()).as(step.name()).isEqualTo("Your goal");
        visit.page.evaluate("scrollTo(0, 0)");

        if (step.control().isEmpty()) {
            hand.tap(visit.id("tour-follow"));
            visit.awaitText("tour-goal", "Goal met");
            assertThat(Hand.isInView(visit.id("close-up-picture"))).isTrue();
            return;
        }
        Locator control = visit.page.locator(".goal :is(input, select)");
        double before = control.boundingBox().y;
        String value = step.solution().get(0).value();
        String type = String.valueOf(control.getAttribute("type"));
        switch (type) {
            case "range" -> {
                hand.dragTo(control, Double.parseDouble(value));
                hand.lift();
            }
            case "checkbox" -> hand.tap(control);
            default ->
                control.selectOption(new SelectOption()
                        .setLabel(value.substring(0, 1).toUpperCase(Locale.ROOT) + value.substring(1)));
        }
        visit.awaitText("tour-goal", "Goal met");
        assertThat(control.boundingBox().y)
                .as("where the control of %s is", step.name())
                .isEqualTo(before);
        assertThat(visit.page.locator(".row .picture").all())
                .as("the pictures of %s", step.name())
                .isNotEmpty()
                .allMatch(Hand::isInView);
    }

    private static void lookInChineseAndDark(Visit visit, Device device) {
        visit.id("dark").click();
        visit.id("language").click();
        visit.awaitText("tour-goal", "目标达成");
        visit.inspect("tour-chinese-dark-" + device);
        visit.id("language").click();
        visit.id("dark").click();
        visit.awaitText("tour-goal", "Goal met");
    }

    private static void readWhy(Visit visit, Hand hand) {
        if (visit.id("tour-why").isVisible()) {
            hand.tap(visit.id("tour-why"));
            visit.page.locator("#tour-done:focus").waitFor();
        }
        assertThat(visit.id("tour-done").textContent()).isNotBlank().doesNotContain("{");
        assertThat(List.of(visit.id("tour-done"), visit.id("tour-next"))).allMatch(Hand::isInView);
    }
}
