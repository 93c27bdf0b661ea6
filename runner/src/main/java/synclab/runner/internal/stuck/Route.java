package synclab.runner.internal.stuck;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import synclab.core.HostingPlayer;
import synclab.net.Channel;
import synclab.net.DeliverySchedule;
import synclab.net.LinkModel;
import synclab.net.LinkQuality;
import synclab.net.TransportKind;
import synclab.runner.NodeNames;
import synclab.runner.internal.recorded.CapacityTrace;
import synclab.runner.internal.recorded.PingLog;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.internal.settings.Direction;
import synclab.runner.internal.setup.Layout;
import synclab.runner.internal.setup.RecordedLink;
import synclab.runner.internal.setup.Timetable;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;

/**
 * What one player's game messages have to get through at some moment, in one direction, by the scenario's settings.
 *
 * @param linkName how a verdict names it, such as "player2's uplink"
 * @param cap the tightest limit on their rate
 * @param lossKey the setting that takes the largest share of packets: lost, damaged or forged
 * @param lossBasisPoints that share
 * @param lossLog the name of the ping log that gives the share, if one does
 */
record Route(
        int player,
        Direction direction,
        String linkName,
        LinkQuality link,
        Optional<Cap> cap,
        String lossKey,
        int lossBasisPoints,
        Optional<String> lossLog,
        String queueKey) {
    static final int EVERY_PACKET = 10_000;

    /** How much of a message fits in one packet. Each packet adds at most {@link #HEADER_BYTES}. */
    private static final int PIECE_BYTES = 1200;

    private static final int HEADER_BYTES = 64;

    /**
     * A limit on the rate, and the setting that makes it.
     *
     * @param owner the link that it is on, if that is not the route's own
     * @param sharers how many connections take turns under it
     */
    record Cap(String key, int kbps, Optional<String> owner, int sharers) {
        Cap(Setting<Integer> setting, int kbps) {
            this(setting.key(), kbps, Optional.empty(), 1);
        }

        long microsFor(long bytes) {
            return 8000 * bytes * sharers / kbps;
        }
    }

    static Route of(Scenario scenario, int player, Direction direction, long micros) {
        Values settings = Timetable.settingsAt(scenario, player, micros);
        Values values = direction.in(settings);
        Optional<Cap> cap = capsOf(scenario, player, direction, micros).stream()
                .filter(limit -> limit.kbps() > 0)
                .max(Comparator.comparingLong(limit -> limit.microsFor(1 << 20)));
        RecordedLink recorded = recordedAt(scenario, player, direction, micros);
        LinkQuality link = recorded.applyTo(Timetable.qualityOf(values), micros);
        ToIntFunction<Setting<Integer>> shareOf =
                setting -> setting == Settings.LOSS_PERCENT ? link.lossBasisPoints() : values.get(setting);
        Setting<Integer> loss = Stream.of(Settings.LOSS_PERCENT, Settings.CORRUPT_PERCENT, Settings.TAMPER_PERCENT)
                .filter(setting -> setting != Settings.TAMPER_PERCENT || scenario.get(Settings.HMAC))
                .max(Comparator.comparingInt(shareOf))
                .orElseThrow();
        return new Route(
                player,
                direction,
                nameOf(scenario, player, direction, settings),
                link,
                cap,
                keyOf(loss, direction, settings),
                shareOf.applyAsInt(loss),
                recorded.loss().filter(log -> loss == Settings.LOSS_PERCENT).map(PingLog::name),
                keyOf(Settings.QUEUE_MS, direction, settings));
    }

    /** Both of a player's routes at the start of a span of time, after each change during it, and at a ping log's extremes. */
    static Stream<Route> during(Scenario scenario, int player, long fromMicros, long toMicros) {
        return Stream.of(Direction.values())
                .flatMap(direction -> during(scenario, player, direction, fromMicros, toMicros));
    }

    static Stream<Route> during(Scenario scenario, int player, Direction direction, long fromMicros, long toMicros) {
        LongStream changes =
                Timetable.momentsOfChange(scenario).filter(micros -> fromMicros < micros && micros <= toMicros);
        long[] starts = LongStream.concat(LongStream.of(fromMicros), changes).toArray();
        return IntStream.range(0, starts.length)
                .mapToObj(spell -> {
                    long end = spell + 1 < starts.length ? starts[spell + 1] - 1 : toMicros;
                    LongStream extremes = recordedAt(scenario, player, direction, starts[spell]).pingLogs().stream()
                            .flatMapToLong(log -> log.extremeMoments(starts[spell], end));
                    return LongStream.concat(LongStream.of(starts[spell]), extremes);
                })
                .flatMapToLong(moments -> moments)
                .mapToObj(micros -> of(scenario, player, direction, micros));
    }

    static long bytesOnWire(int messageBytes) {
        return messageBytes + (long) HEADER_BYTES * (messageBytes / PIECE_BYTES + 1);
    }

    boolean isDead() {
        return lossBasisPoints == EVERY_PACKET;
    }

    /** Whether the cap alone keeps a snapshot of this size from reaching the player within the limit on waiting. */
    boolean isTooThinFor(int snapshotBytes) {
        return direction == Direction.DOWN && cappedMicros(snapshotBytes) > Patience.USUAL_MICROS;
    }

    /** How long the cap takes to let a message of this size through for everyone who shares it; 0 if there is no cap. */
    long cappedMicros(int messageBytes) {
        return cap.map(limit -> limit.microsFor(bytesOnWire(messageBytes))).orElse(0L);
    }

    /** The longest that such a message takes to cross this link, if it finds the queue full and is not lost. */
    long slowestTripMicros(int messageBytes) {
        long capped = cap.isEmpty() ? 0 : link.queueMicros() + cappedMicros(Math.max(messageBytes, PIECE_BYTES));
        DeliverySchedule deliveries = link.deliveries();
        long gap = deliveries == null ? 0 : 1000L * deliveries.longestGapMillis();
        return (long) link.latencyMicros() + link.jitterMicros() + capped + gap;
    }

    private static List<Cap> capsOf(Scenario scenario, int player, Direction direction, long micros) {
        List<Cap> caps = new ArrayList<>(List.of(linkCap(scenario, player, direction, micros, false)));
        Layout layout = Layout.of(scenario);
        int host = RecoverySettings.hostAt(scenario, micros);
        if (layout.star() && layout.authority() == HostingPlayer.ADDRESS && player != host) {
            caps.add(linkCap(scenario, host, direction.opposite(), micros, true));
        }
        if (scenario.get(Settings.TRANSPORT) == TransportKind.UDP) {
            caps.add(new Cap(Settings.SEND_KBPS, scenario.get(Settings.SEND_KBPS)));
            caps.add(new Cap(
                    Settings.CAP_KBPS, scenario.channels().get(Channel.GAME).capKbps()));
        }
        return caps;
    }

    private static Cap linkCap(Scenario scenario, int player, Direction direction, long micros, boolean named) {
        Values settings = Timetable.settingsAt(scenario, player, micros);
        Optional<CapacityTrace> trace =
                recordedAt(scenario, player, direction, micros).capacity();
        return new Cap(
                trace.map(recorded -> "the mean of the trace " + recorded.name())
                        .orElseGet(() -> keyOf(Settings.BANDWIDTH_KBPS, direction, settings)),
                trace.map(recorded -> recorded.deliveries().meanKbps())
                        .orElseGet(() -> direction.in(settings).get(Settings.BANDWIDTH_KBPS)),
                named ? Optional.of(nameOf(scenario, player, direction, settings)) : Optional.empty(),
                Timetable.connectionsSharing(scenario, player));
    }

    private static RecordedLink recordedAt(Scenario scenario, int player, Direction direction, long micros) {
        return Timetable.recordingsOf(scenario, player, direction)
                .map(schedule -> schedule.at(micros))
                .orElse(RecordedLink.NONE);
    }

    /** A link that is the same both ways, and shared by nothing, is just a link. */
    private static String nameOf(Scenario scenario, int player, Direction direction, Values settings) {
        boolean directed = scenario.get(Settings.LINK_MODEL) == LinkModel.ACCESS
                || Stream.of(Direction.values())
                        .flatMap(either -> either.settings().stream())
                        .anyMatch(settings::has);
        return NodeNames.of(player) + "'s " + (directed ? direction.key() : "") + "link";
    }

    private static String keyOf(Setting<Integer> setting, Direction direction, Values settings) {
        Setting<Integer> deciding = direction.deciding(setting, settings);
        // A value for both ways also overrides an earlier twin, and then it is the one to change.
        boolean same = settings.find(setting).equals(settings.find(deciding));
        return (same ? setting : deciding).key();
    }
}
