package synclab.ui.internal.lens;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.core.Cheat;
import synclab.net.Channel;
import synclab.runner.scenario.Bot;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Expectation;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Role;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;

/**
 * Says which settings and metrics belong to each {@link Lens}. A column turns to a lens when one of its settings is
 * changed or a scenario sets it, and the scoreboard adds the metrics of the lenses on show. A lens needs no row here.
 */
public final class LensRelevance {
    /** About as many units as fill one piece of a binary snapshot. */
    private static final int UNITS_IN_A_PIECE = 250;

    private static final List<Row> TABLE = List.of(
            lens(Lens.ROLLBACKS).on(Settings.MAX_PREDICTION).scoring(Metric.ROLLBACKS, Metric.MAX_ROLLBACK),
            lens(Lens.FORENSICS).on(Settings.FAULT, Settings.SELF_TEST).scoring(Metric.FIRST_DESYNC_FRAME),
            lens(Lens.TIME_SYNC).on(Settings.TIME_SYNC).scoring(Metric.SLOWED_TICKS, Metric.MAX_ROLLBACK),
            lens(Lens.SHOTS)
                    .on(Settings.LAG_COMPENSATION, Settings.MAX_REWIND_MS)
                    .when(Settings.BOT, Bot.SNIPER::equals)
                    .scoring(Metric.SHOTS, Metric.HITS),
            lens(Lens.CATCH_UP)
                    .when(Settings.ROLE, Role.SPECTATOR::equals)
                    .scoring(Metric.CATCH_UP_MS, Metric.CATCH_UP_FRAMES, Metric.CATCH_UP_BYTES),
            lens(Lens.SMOOTHING)
                    .on(Settings.SMOOTHING_PERCENT)
                    .scoring(Metric.MAX_CORRECTION, Metric.MAX_DRAWN_CORRECTION),
            lens(Lens.INPUT_BUFFER).on(Settings.INPUT_BUFFER).scoring(Metric.INPUT_STARVED_TICKS),
            lens(Lens.PIECES)
                    .whenever(Settings.UNITS, LensRelevance::losesPieces)
                    .scoring(Metric.STARVED_TICKS),
            lens(Lens.OTHERS)
                    .on(Settings.INTERPOLATION_MS, Settings.EXTRAPOLATION_MS, Settings.SNAPSHOT_EVERY)
                    .scoring(Metric.STARVED_TICKS, Metric.MAX_REMOTE_JUMP),
            lens(Lens.SIGHT)
                    .on(Settings.INTEREST_RADIUS)
                    .when(Settings.CHEAT, Cheat.MAPHACK::equals)
                    .scoring(Metric.MAPHACK_PERCENT),
            lens(Lens.AUTHORITY)
                    .on(Settings.AUTHORITY, Settings.CHEAT)
                    .scoring(Metric.REJECTED_INPUTS, Metric.ILLEGAL_MOVES),
            lens(Lens.PRESENCE).on(Settings.LEAVE_MS).scoring(Metric.DEPARTURES, Metric.UNPLAYED_INPUTS),
            lens(Lens.SNAPSHOTS)
                    .on(Settings.DELTA, Settings.QUANTUM, Settings.INTEREST_RADIUS)
                    .scoring(Metric.SNAPSHOT_BYTES, Metric.FULL_SNAPSHOTS),
            lens(Lens.LINKS)
                    .on(Settings.TOPOLOGY, Settings.SERVER_TOPOLOGY)
                    .scoring(Metric.LINKS, Metric.BEST_RESPONSE_MS, Metric.WORST_RESPONSE_MS),
            lens(Lens.DELAY).when(Settings.INPUT_DELAY, delay -> delay == Settings.AUTO),
            lens(Lens.BLOCKING)
                    .on(Settings.TRANSPORT)
                    .whenever(Settings.CHANNEL_MODE, LensRelevance::hasReliableGame)
                    .scoring(Metric.MAX_BLOCKED_MS, Metric.RESENDS, Metric.RTT_MEAN_MS),
            lens(Lens.CONNECTION)
                    .on(Settings.HEARTBEAT_MS, Settings.TIMEOUT_MS)
                    .whenever(Settings.TIMEOUT_MS, LensRelevance::expectsReconnects)
                    .scoring(Metric.DISCONNECTS, Metric.RECONNECTS, Metric.RTT_MEAN_MS),
            lens(Lens.CALLS)
                    .on(Settings.SEND_KBPS)
                    .whenever(Settings.CHANNEL_MODE, LensRelevance::usesChannels)
                    .whenever(Settings.PRIORITY, LensRelevance::usesChannels)
                    .whenever(Settings.CAP_KBPS, LensRelevance::usesChannels)
                    .scoring(Metric.CHAT_MS, Metric.FILE_MS, Metric.MESSAGES_DROPPED),
            lens(Lens.FORGERIES)
                    .on(Settings.HMAC, Settings.TAMPER_PERCENT, Settings.REPLAY_PERCENT)
                    .scoring(Metric.FORGERIES_ACCEPTED, Metric.PACKETS_REFUSED),
            lens(Lens.CODECS).on(Settings.CODEC, Settings.DEFLATE).scoring(Metric.BYTES_SENT),
            lens(Lens.LINK)
                    .on(
                            Settings.PRESET,
                            Settings.BANDWIDTH_KBPS,
                            Settings.QUEUE_MS,
                            Settings.LOSS_BURST,
                            Settings.CORRUPT_PERCENT)
                    .scoring(Metric.PACKETS_LOST, Metric.QUEUE_DROPS, Metric.PACKETS_CORRUPT),
            lens(Lens.TRAFFIC).on(Settings.UNITS, Settings.UNITS_MOVING_PERCENT).scoring(Metric.BYTES_SENT));

    /** A setting that calls for a lens, in the scenarios that pass the test. */
    private record Cue(Setting<?> setting, Predicate<Scenario> test) {}

    private record Row(Lens lens, List<Cue> cues, List<Metric> metrics) {
        /** These settings call for the lens in any scenario that sets them. */
        Row on(Setting<?>... settings) {
            Row row = this;
            for (Setting<?> setting : settings) {
                row = row.when(setting, value -> true);
            }
            return row;
        }

        /** The setting calls for the lens if the scenario, or one of its players, gives it a value that passes. */
        <T> Row when(Setting<T> setting, Predicate<T> test) {
            return whenever(
                    setting,
                    scenario -> Stream.concat(Stream.of(scenario.settings()), scenario.players().stream())
                            .flatMap(values -> values.find(setting).stream())
                            .anyMatch(test));
        }

        /** The setting calls for the lens if the scenario as a whole passes. */
        Row whenever(Setting<?> setting, Predicate<Scenario> test) {
            List<Cue> more = new ArrayList<>(cues);
            more.add(new Cue(setting, test));
            return new Row(lens, List.copyOf(more), metrics);
        }

        Row scoring(Metric... scored) {
            return new Row(lens, cues, List.of(scored));
        }
    }

    private LensRelevance() {}

    /** The first lens that shows a setting of the scenario, or else a metric that it expects, or else the default. */
    static Lens suiting(Scenario scenario, Engine engine) {
        List<Metric> expected =
                scenario.expectations().stream().map(Expectation::metric).toList();
        List<Lens> lenses = Lens.of(engine);
        return Stream.of(
                        lenses.stream()
                                .filter(lens -> cuesOf(lens, scenario).findAny().isPresent()),
                        lenses.stream().filter(lens -> !Collections.disjoint(metricsOf(lens), expected)),
                        lenses.stream())
                .flatMap(candidates -> candidates)
                .findFirst()
                .orElseThrow();
    }

    /** The settings of a scenario that call for a lens. */
    static Stream<Setting<?>> cuesOf(Lens lens, Scenario scenario) {
        return rowOf(lens).cues().stream()
                .filter(cue -> cue.test().test(scenario))
                .map(Cue::setting);
    }

    /** The metrics that the scoreboard adds while a lens is shown. */
    public static List<Metric> metricsOf(Lens lens) {
        return rowOf(lens).metrics();
    }

    private static Row rowOf(Lens lens) {
        return TABLE.stream().filter(row -> row.lens() == lens).findFirst().orElseGet(() -> lens(lens));
    }

    private static Row lens(Lens lens) {
        return new Row(lens, List.of(), List.of());
    }

    private static boolean losesPieces(Scenario scenario) {
        return scenario.get(Settings.UNITS) > UNITS_IN_A_PIECE && scenario.get(Settings.LOSS_PERCENT) > 0;
    }

    private static boolean hasReliableGame(Scenario scenario) {
        return scenario.channels().get(Channel.GAME).mode() == Channel.Mode.RELIABLE;
    }

    private static boolean expectsReconnects(Scenario scenario) {
        return scenario.expectations().stream()
                .map(Expectation::metric)
                .anyMatch(metric -> metric == Metric.DISCONNECTS || metric == Metric.RECONNECTS);
    }

    private static boolean usesChannels(Scenario scenario) {
        return !scenario.calls().isEmpty()
                || IntStream.range(0, Channel.COUNT)
                        .anyMatch(number -> !scenario.channels().get(number).equals(Channel.standard(number)));
    }
}
