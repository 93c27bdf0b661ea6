package synclab.runner.internal.hunt;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.core.game.Playable;
import synclab.lockstep.Topology;
import synclab.net.Channel;
import synclab.net.Procedure;
import synclab.net.TransportKind;
import synclab.net.codec.WireFormat;
import synclab.net.internal.nat.NatSetup;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.nat.NatSettings;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.internal.settings.Direction;
import synclab.runner.internal.settings.RecordingSettings;
import synclab.runner.internal.setup.Layout;
import synclab.runner.internal.setup.Timetable;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.ServerTopology;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;

/**
 * Says whether a failed check in a scenario would be a fault. No engine can finish on a link that stays dead, so
 * such a scenario proves nothing: the hunt never draws one, and the shrinker never shrinks into one.
 */
public final class Fairness {
    /** Links heal by then. TCP may back off for twice as long afterwards, and a run counts as stuck after 30 s. */
    public static final int HEALED_BY_MS = 8000;

    /**
     * On a healed link these are 0. Latency, caps, duplicates and replays may stay, since a game can finish under them.
     */
    public static final List<Setting<Integer>> HARMFUL =
            List.of(Settings.LOSS_PERCENT, Settings.JITTER_MS, Settings.CORRUPT_PERCENT, Settings.TAMPER_PERCENT);

    /** A timeout must outlast a heartbeat, or a retry of the handshake, by this much. */
    private static final int TIMEOUT_MARGIN_MS = 300;

    /** The smallest packet that a congested connection cuts its messages into, with every header. */
    private static final int SMALL_PACKET_BYTES = 200;

    /** A peer's packet with a single input, and every header. */
    private static final int ONE_INPUT_PACKET_BYTES = 50;

    /** In a built-in game: the player, its share of the field, and what it has fired or caused. */
    private static final int THINGS_PER_PLAYER = 12;

    private Fairness() {}

    /** Whether the run has to finish, as well as to stay correct. */
    public static boolean mustFinish(Scenario scenario) {
        int timeout = scenario.get(Settings.TIMEOUT_MS);
        return isUnforged(scenario)
                && IntStream.rangeClosed(1, scenario.cast().size()).allMatch(player -> heals(scenario, player))
                && (timeout == Settings.AUTO || timeout >= scenario.get(Settings.HEARTBEAT_MS) + TIMEOUT_MARGIN_MS)
                && !mayStarveTheStart(scenario)
                && canPassNats(scenario)
                && excusable(scenario).stream().allMatch(metric -> expects(scenario, metric));
    }

    /** Whether what a node accepts is what was sent. Without a signature, nothing can stop a tamperer. */
    public static boolean isUnforged(Scenario scenario) {
        return scenario.get(Settings.HMAC)
                || allTables(scenario)
                        .flatMap(Direction::bothIn)
                        .allMatch(part -> part.get(Settings.TAMPER_PERCENT) == 0);
    }

    public static boolean hasSpeedMismatch(Scenario scenario) {
        return allTables(scenario).anyMatch(part -> part.get(Settings.SPEED_PERCENT) != 100);
    }

    /** The metrics whose built-in checks may fail here although the engine is right, and so need an expectation. */
    public static List<Metric> excusable(Scenario scenario) {
        if (scenario.get(Settings.ENGINE) != Engine.ECHO) {
            return hostMayLeave(scenario) ? List.of(Metric.UNPLAYED_INPUTS) : List.of();
        }
        return isReliable(scenario, Channel.GAME) && scenario.get(Settings.TIMEOUT_MS) > 3 * HEALED_BY_MS
                ? List.of()
                : List.of(Metric.ECHOES);
    }

    public static boolean isReliable(Scenario scenario, int channel) {
        return scenario.get(Settings.TRANSPORT) != TransportKind.UDP
                || scenario.channels().get(channel).mode() == Channel.Mode.RELIABLE;
    }

    /** Priority is strict, so a game that fills {@code send_kbps} can keep the call that starts it from going out. */
    private static boolean mayStarveTheStart(Scenario scenario) {
        List<Channel> channels = scenario.channels();
        return scenario.get(Settings.SEND_KBPS) > 0
                && scenario.calls().stream()
                        .filter(call -> call.get(Settings.PROCEDURE) == Procedure.MATCH_START)
                        .anyMatch(call ->
                                channels.get(call.get(Settings.CALL_CHANNEL)).priority()
                                        <= channels.get(Channel.GAME).priority());
    }

    /**
     * Every pair needs a relay or a hole that can be punched. A mapping must also outlast the wait for an answer, which
     * is at most a round trip through full queues. A player who waits for the match to start sends only heartbeats, and TCP
     * backs off until its resends can miss them all, so there it must outlast the heartbeats too.
     */
    private static boolean canPassNats(Scenario scenario) {
        NatSetup nats = NatSettings.of(scenario);
        if (!nats.hasNat()) {
            return true;
        }
        long slowestLinkMicros = IntStream.rangeClosed(1, scenario.cast().size())
                .mapToObj(player -> Timetable.settingsAt(scenario, player, Long.MAX_VALUE))
                .flatMap(Direction::bothIn)
                .mapToLong(link -> link.micros(Settings.LATENCY_MS)
                        + (link.get(Settings.BANDWIDTH_KBPS) > 0 ? link.micros(Settings.QUEUE_MS) : 0))
                .max()
                .orElse(0);
        boolean waitsForStart = scenario.get(Settings.TRANSPORT) == TransportKind.TCP
                && scenario.calls().stream().anyMatch(call -> call.get(Settings.PROCEDURE) == Procedure.MATCH_START);
        long silenceMicros = waitsForStart ? 1000L * scenario.get(Settings.HEARTBEAT_MS) : 0;
        return nats.lifetimeMicros() > Math.max(silenceMicros, 4 * slowestLinkMicros) + 1000L * TIMEOUT_MARGIN_MS
                && (nats.relayFallback()
                        || Layout.of(scenario).pairs().stream()
                                .noneMatch(pair -> NatSettings.defeatsPunching(nats, pair.lower(), pair.higher())));
    }

    public static boolean hostMayLeave(Scenario scenario) {
        boolean hosted = scenario.get(Settings.ENGINE).hasPeers()
                ? scenario.get(Settings.TOPOLOGY) == Topology.HOST && !RecoverySettings.migrates(scenario)
                : scenario.get(Settings.SERVER_TOPOLOGY) == ServerTopology.LISTEN;
        return hosted && scenario.players().get(0).has(Settings.LEAVE_MS);
    }

    /** A recording may have an outage, which would come round again with every loop. */
    public static boolean isHealed(Values link) {
        return HARMFUL.stream().allMatch(setting -> link.get(setting) == 0)
                && link.get(RecordingSettings.PING_LOG).isEmpty()
                && link.get(RecordingSettings.CAPACITY_TRACE).isEmpty();
    }

    private static boolean heals(Scenario scenario, int player) {
        int sharers = Timetable.connectionsSharing(scenario, player);
        return Stream.concat(
                        Stream.of(Timetable.settingsAt(scenario, player, 1000L * HEALED_BY_MS)),
                        scenario.changes().stream().filter(change -> change.get(Settings.AT_MS) > HEALED_BY_MS))
                .flatMap(Direction::bothIn)
                .allMatch(link -> isHealed(link)
                        && isWideEnough(scenario, link.get(Settings.BANDWIDTH_KBPS), sharers)
                        && queuesOneEach(link, sharers));
    }

    /** Peers who tick in step send at the same instant. If a shared queue cannot hold them all, the same one always loses. */
    private static boolean queuesOneEach(Values link, int sharers) {
        int kbps = link.get(Settings.BANDWIDTH_KBPS);
        return kbps == 0 || 8 * (sharers - 1) * ONE_INPUT_PACKET_BYTES / kbps <= link.get(Settings.QUEUE_MS);
    }

    /**
     * A cap may stay if a whole snapshot gets through before the run counts as stuck, and three packets within a
     * timeout, for each of the connections that share it.
     */
    private static boolean isWideEnough(Scenario scenario, int kbps, int sharers) {
        if (kbps == 0) {
            return true;
        }
        int timeout = scenario.get(Settings.TIMEOUT_MS);
        int silenceMillis = timeout == Settings.AUTO ? 2 * TIMEOUT_MARGIN_MS : timeout;
        return 8L * sharers * largestSnapshotBytes(scenario) / kbps <= Settings.PATIENCE_MS
                && 3 * 8 * sharers * SMALL_PACKET_BYTES / kbps <= silenceMillis;
    }

    /**
     * An upper bound on a snapshot's size, headers included. It is 0 for peers, which can send their inputs one at a
     * time.
     */
    private static long largestSnapshotBytes(Scenario scenario) {
        if (scenario.get(Settings.ENGINE) != Engine.STATESYNC) {
            return 0;
        }
        boolean json = scenario.get(Settings.CODEC) == WireFormat.JSON;
        if (Games.isGrid(scenario)) {
            long entities = (long) scenario.cast().size() + scenario.get(Settings.COINS) + scenario.get(Settings.UNITS);
            return SMALL_PACKET_BYTES + entities * (json ? 60 : 20);
        }
        // Nothing is known of how many things a user's game makes, so only the limit on every game holds.
        long things =
                GameChoice.builtInNames().contains(Games.choiceOf(scenario).name())
                        ? (long) THINGS_PER_PLAYER * scenario.cast().size()
                        : Playable.MAX_THINGS;
        return SMALL_PACKET_BYTES + things * (json ? 120 : 40);
    }

    private static boolean expects(Scenario scenario, Metric metric) {
        return scenario.expectations().stream().anyMatch(expectation -> expectation.metric() == metric);
    }

    private static Stream<Values> allTables(Scenario scenario) {
        return Stream.of(List.of(scenario.settings()), scenario.players(), scenario.changes())
                .flatMap(List::stream);
    }
}
