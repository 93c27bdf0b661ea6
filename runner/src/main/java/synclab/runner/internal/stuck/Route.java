package synclab.runner.internal.stuck;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.core.HostingPlayer;
import synclab.net.Channel;
import synclab.net.LinkQuality;
import synclab.net.TransportKind;
import synclab.runner.internal.setup.Layout;
import synclab.runner.internal.setup.Timetable;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;

/**
 * What one player's game messages have to get through at some moment, by the scenario's settings.
 *
 * @param cap the tightest limit on their rate
 * @param lossBasisPoints the largest share of packets that any one setting takes: lost, damaged or forged
 */
record Route(int player, LinkQuality link, Optional<Cap> cap, Setting<Integer> lossSetting, int lossBasisPoints) {
    static final int EVERY_PACKET = 10_000;

    /** How much of a message fits in one packet. Each packet adds at most {@link #HEADER_BYTES}. */
    private static final int PIECE_BYTES = 1200;

    private static final int HEADER_BYTES = 64;

    /** A limit on the rate, and the setting that makes it. */
    record Cap(Setting<Integer> setting, int kbps) {}

    static Route of(Scenario scenario, int player, long micros) {
        LinkQuality link = Timetable.linkOf(scenario, player).at(micros);
        List<Cap> caps = new ArrayList<>(List.of(new Cap(Settings.BANDWIDTH_KBPS, link.bandwidthKbps())));
        Layout layout = Layout.of(scenario);
        if (layout.star() && layout.authority() == HostingPlayer.ADDRESS) {
            LinkQuality hosts =
                    Timetable.linkOf(scenario, HostingPlayer.ADDRESS).at(micros);
            caps.add(new Cap(Settings.BANDWIDTH_KBPS, hosts.bandwidthKbps()));
        }
        if (scenario.get(Settings.TRANSPORT) == TransportKind.UDP) {
            caps.add(new Cap(Settings.SEND_KBPS, scenario.get(Settings.SEND_KBPS)));
            caps.add(new Cap(
                    Settings.CAP_KBPS, scenario.channels().get(Channel.GAME).capKbps()));
        }
        Optional<Cap> cap = caps.stream().filter(limit -> limit.kbps() > 0).min(Comparator.comparingInt(Cap::kbps));
        int refused = scenario.get(Settings.HMAC) ? link.tamperBasisPoints() : 0;
        return Stream.of(
                        new Route(player, link, cap, Settings.LOSS_PERCENT, link.lossBasisPoints()),
                        new Route(player, link, cap, Settings.CORRUPT_PERCENT, link.corruptBasisPoints()),
                        new Route(player, link, cap, Settings.TAMPER_PERCENT, refused))
                .max(Comparator.comparingInt(Route::lossBasisPoints))
                .orElseThrow();
    }

    /** The route at the start of a span of time, and after each change during it. */
    static Stream<Route> during(Scenario scenario, int player, long fromMicros, long toMicros) {
        Stream<Long> changes = scenario.changes().stream()
                .map(change -> 1000L * change.get(Settings.AT_MS))
                .filter(micros -> fromMicros < micros && micros <= toMicros);
        return Stream.concat(Stream.of(fromMicros), changes).map(micros -> of(scenario, player, micros));
    }

    static long bytesOnWire(int messageBytes) {
        return messageBytes + (long) HEADER_BYTES * (messageBytes / PIECE_BYTES + 1);
    }

    boolean isDead() {
        return lossBasisPoints == EVERY_PACKET;
    }

    /** Whether the cap alone keeps a message of this size from crossing within the limit on waiting. */
    boolean isTooThinFor(int messageBytes) {
        return cappedMicros(messageBytes) > Patience.USUAL_MICROS;
    }

    /** How long the cap takes to let a message of this size through; 0 if there is no cap. */
    long cappedMicros(int messageBytes) {
        return cap.map(limit -> 8000 * bytesOnWire(messageBytes) / limit.kbps()).orElse(0L);
    }

    /** The longest that such a message takes one way, if it finds the queue full and is not lost. */
    long slowestTripMicros(int messageBytes) {
        long capped = cap.isEmpty() ? 0 : link.queueMicros() + cappedMicros(Math.max(messageBytes, PIECE_BYTES));
        return (long) link.latencyMicros() + link.jitterMicros() + capped;
    }
}
