package synclab.web.internal.stage;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import synclab.core.Hash;
import synclab.runner.Simulation;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.web.internal.browser.Device;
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
}
