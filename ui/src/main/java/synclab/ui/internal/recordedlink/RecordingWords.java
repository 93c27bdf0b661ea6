package synclab.ui.internal.recordedlink;

import synclab.runner.internal.recorded.CapacityTrace;
import synclab.runner.internal.recorded.LinkRecording;
import synclab.runner.internal.recorded.PingLog;
import synclab.runner.internal.settings.RecordingSettings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;

/** Says what a recording holds, and where it applies. */
final class RecordingWords {
    private RecordingWords() {}

    /** Such as "Upload of P2: lte.up". */
    static String title(RecordingSettings.Use use) {
        String kind = Messages.get((use.recording() instanceof PingLog ? "recorded.pings" : "recorded.capacity")
                + use.direction().map(direction -> "." + direction.key()).orElse(""));
        String whose = use.player() == 0 ? kind : Messages.get("recorded.of", kind, Units.machine(use.player(), false));
        return Messages.get(
                "recorded.title",
                use.fromMillis() == 0 ? whose : Messages.get("recorded.from", whose, length(use.fromMillis())),
                use.recording().name());
    }

    static String summary(LinkRecording recording) {
        if (recording instanceof PingLog log) {
            return Messages.get(
                    "recorded.pings.summary",
                    length(log.lengthMillis()),
                    millis(log.percentileMicros(50) / 1e3),
                    millis(log.percentileMicros(95) / 1e3),
                    100.0 * log.lostCount() / log.size());
        }
        CapacityTrace trace = (CapacityTrace) recording;
        return Messages.get(
                "recorded.capacity.summary",
                length(trace.lengthMillis()),
                rate(trace.deliveries().meanKbps()),
                millis(trace.deliveries().longestGapMillis()));
    }

    /** How to read the chart. */
    static String help(LinkRecording recording) {
        return recording instanceof PingLog log
                ? Messages.get("recorded.pings.help", log.size(), millis(log.intervalMillis()), PingLog.OUTAGE_PINGS)
                : Messages.get("recorded.capacity.help");
    }

    static String millis(double millis) {
        return Messages.get("unit.ms", millis < 10 ? Math.rint(10 * millis) / 10 : Math.rint(millis));
    }

    static String rate(double kbps) {
        return kbps < 1000
                ? Messages.get("unit.kbit/s", Math.round(kbps))
                : Messages.get("recorded.megabits", kbps / 1000);
    }

    private static String length(long millis) {
        if (millis < 1000) {
            return Messages.get("unit.ms", millis);
        }
        return millis < 120_000
                ? Messages.get("unit.s", Math.rint(millis / 100.0) / 10)
                : Messages.get("recorded.minutes", Math.round(millis / 60e3));
    }
}
