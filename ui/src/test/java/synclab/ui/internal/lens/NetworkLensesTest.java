package synclab.ui.internal.lens;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.junit.jupiter.api.Test;
import synclab.runner.CodecSizes;
import synclab.runner.Parts;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.viewing.WatchList;
import synclab.ui.internal.recording.Incident;
import synclab.ui.internal.recording.Recording;
import synclab.ui.internal.window.DashboardFixture;

class NetworkLensesTest extends DashboardFixture {
    @Test
    void eachNetworkScenarioOpensOnItsLesson() {
        Map<String, String> lessons = Map.of(
                "blocking", "tcp-hitch modern-tcp kcp kcp-echo drop-packet",
                "codecs", "json-codec protobuf-codec deflate",
                "pieces", "fragmentation",
                "forgeries", "tamper tamper-signed",
                "calls", "channels priority match-start",
                "connection", "heartbeat reconnect adaptive-timeout",
                "nat", "hole-punching symmetric-nat nat-expiry",
                "link", "burst-loss corruption bandwidth-cap mobile-4g udp-smooth");
        lessons.forEach((lens, names) -> Stream.of(names.split(" ")).forEach(name -> {
            Scenario scenario = Scenarios.builtIn(name);
            assertThat(Lenses.bestFor(scenario, scenario.get(Settings.ENGINE)).key())
                    .as(name)
                    .isEqualTo(lens);
        }));
    }

    @Test
    void everyNetworkEventHasItsSentence() {
        Set<Incident.Kind> seen = EnumSet.noneOf(Incident.Kind.class);
        for (String name : ("drop-packet tamper tamper-signed channels match-start reconnect corruption bandwidth-cap"
                        + " symmetric-nat nat-expiry")
                .split(" ", -1)) {
            Scenario scenario = Scenarios.builtIn(name);
            Recording recording = new Recording(scenario, Parts.STANDARD, WatchList.firstOf(scenario));
            recording.simulation().finish();
            for (Incident incident : recording.incidents()) {
                assertThat(incident.summary() + incident.explanation()).doesNotContain("{");
                seen.add(incident.kind());
            }
        }
        assertThat(seen)
                .containsAll(EnumSet.range(Incident.Kind.DOWN, Incident.Kind.QUEUE_FULL))
                .containsAll(EnumSet.range(Incident.Kind.CORRUPT, Incident.Kind.FOOLED));
    }

    @Test
    void everyNetworkSettingHasAControlThatStartsFolded() {
        open(Scenarios.defaultName());
        List<String> ids = Stream.of(
                        ("network-preset network-loss_burst network-corrupt_percent network-bandwidth_kbps network-queue_ms"
                                        + " network-transport network-codec network-deflate network-hmac player-tamper_percent player-replay_percent"
                                        + " network-heartbeat_ms network-timeout_ms network-timeout_ms-auto network-send_kbps"
                                        + " channel-mode channel-priority channel-cap_kbps")
                                .split(" "))
                .map(id -> id + "-hint")
                .toList();
        assertThat(ids).noneMatch(this::isShown);
        Set<String> found = new HashSet<>();
        for (MenuItem group : List.copyOf(((MenuButton) node("more")).getItems())) {
            onFx(group::fire);
            ids.stream().filter(this::isShown).forEach(found::add);
        }
        assertThat(found).containsExactlyInAnyOrderElementsOf(ids);
    }

    @Test
    void signingTurnsForgeriesIntoRefusals() {
        open("tamper");
        assertThat(plotted("statesync-forgeries-chart0", "believed")).last().isEqualTo((double)
                number("score-statesync-forgeries_accepted"));
        click("network-hmac");
        assertThat(number("score-statesync-forgeries_accepted")).isZero();
        assertThat(plotted("statesync-forgeries-chart0", "refused")).last().isEqualTo((double)
                number("score-statesync-packets_refused"));
    }

    @Test
    void theCodecInUseIsMarkedAmongTheSizes() {
        open("json-codec", "ticks=10");
        click("network-codec-protobuf");
        waitUntil(() -> ((BarList) view.scene().lookup("#statesync-codecs-bars"))
                .picture().orElse(List.of()).stream()
                        .anyMatch(bar -> bar.strong() && bar.name().contains("Protobuf")));
        assertThat(bars("statesync-codecs").stream().map(bar -> (long) bar.to()))
                .containsExactlyElementsOf(CodecSizes.of(scenario()).sizes().stream()
                        .flatMap(size -> Stream.of(size.bytes(), size.deflatedBytes()))
                        .toList());
    }

    @Test
    void aCappedChannelSlowsTheFileSentOnIt() {
        open("duel", "ticks=100");
        seek(500);
        choose("more", "channels");
        choose("addCall", "file");
        assertThat(text("lockstep-lens")).isEqualTo("Calls");
        assertThat(bars("lockstep-calls"))
                .singleElement()
                .extracting(BarList.Bar::value)
                .isEqualTo("100 ms");

        drag("channel-cap_kbps", 0.25);
        // 20,000 bytes are 160,000 bits, less the first packet, which waits for nothing.
        long cap = scenario().channels().get(1).capKbps();
        assertThat(number("score-lockstep-file_ms")).isGreaterThan(140_000 / cap);
    }

    @Test
    void aLongerTimeoutOutlastsTheOutage() {
        open("reconnect");
        assertThat(plotted("lockstep-connection-chart0", "down")).hasSize(1);
        drag("network-timeout_ms", 1.05);
        assertThat(plotted("lockstep-connection-chart0", "down")).isEmpty();
        assertThat(number("score-lockstep-disconnects")).isZero();
    }

    @Test
    void theEchoEngineChartsEveryRoundTrip() {
        open("duel", "engine=echo", "ticks=20");
        assertThat(plotted("echo-trips-chart0", "")).hasSize(20).containsOnly(200.0);
        assertThat(text("score-echo-stalls")).isEqualTo("–");
    }

    private List<BarList.Bar> bars(String id) {
        BarList bars = (BarList) node(id + "-bars");
        return read(bars::picture).orElseThrow();
    }
}
