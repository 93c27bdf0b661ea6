package synclab.runner.internal.setup;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import synclab.net.LinkQuality;
import synclab.runner.internal.recorded.CapacityTrace;
import synclab.runner.internal.recorded.PingLog;
import synclab.runner.internal.settings.Direction;
import synclab.runner.internal.settings.RecordingSettings;
import synclab.runner.scenario.Preset;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;

/**
 * The recordings that decide the latency, the loss and the capacity of one direction of a link. Where there is none,
 * the plain setting does.
 *
 * <p>A recording wins over the settings beside it. A setting in a table that applies later, such as a player's or a
 * change's, wins over the recording, so a scenario can still cut one player off for a while.
 */
public record RecordedLink(Optional<PingLog> latency, Optional<PingLog> loss, Optional<CapacityTrace> capacity) {
    public static final RecordedLink NONE = new RecordedLink(Optional.empty(), Optional.empty(), Optional.empty());

    /** What holds once this table applies too. Its keys for this direction apply after those for both ways. */
    RecordedLink after(Values table, Direction direction) {
        return after(table, setting -> setting).after(table, direction::of);
    }

    /** The quality that the plain settings describe, with these recordings' values at a moment put in. */
    public LinkQuality applyTo(LinkQuality plain, long micros) {
        return new LinkQuality(
                latency.isPresent() ? latency.get().latencyMicrosAt(micros) : plain.latencyMicros(),
                plain.jitterMicros(),
                loss.isPresent() ? loss.get().lossBasisPointsAt(micros) : plain.lossBasisPoints(),
                plain.lossBurst(),
                plain.duplicateBasisPoints(),
                plain.corruptBasisPoints(),
                plain.reorder(),
                capacity.isPresent() ? capacity.get().deliveries().meanKbps() : plain.bandwidthKbps(),
                plain.queueMicros(),
                plain.tamperBasisPoints(),
                plain.replayBasisPoints(),
                capacity.map(CapacityTrace::deliveries).orElse(null));
    }

    boolean followsNothing() {
        return latency.isEmpty() && loss.isEmpty() && capacity.isEmpty();
    }

    public List<PingLog> pingLogs() {
        return Stream.concat(latency.stream(), loss.stream()).distinct().toList();
    }

    private RecordedLink after(Values table, UnaryOperator<Setting<?>> form) {
        boolean preset = table.find(form.apply(Settings.PRESET))
                .filter(given -> given != Preset.NONE)
                .isPresent();
        Optional<Optional<PingLog>> log = find(table, form, RecordingSettings.PING_LOG);
        return new RecordedLink(
                log.orElse(latency.filter(unused -> !preset && !table.has(form.apply(Settings.LATENCY_MS)))),
                log.orElse(loss.filter(unused -> !preset && !table.has(form.apply(Settings.LOSS_PERCENT)))),
                find(table, form, RecordingSettings.CAPACITY_TRACE)
                        .orElse(capacity.filter(unused -> !table.has(form.apply(Settings.BANDWIDTH_KBPS)))));
    }

    @SuppressWarnings("unchecked") // A link setting and its twins have one type.
    private static <T> Optional<T> find(Values table, UnaryOperator<Setting<?>> form, Setting<T> setting) {
        return table.find((Setting<T>) form.apply(setting));
    }
}
