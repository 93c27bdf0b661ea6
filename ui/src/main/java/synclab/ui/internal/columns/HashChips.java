package synclab.ui.internal.columns;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.tracks.NodeTrack;
import synclab.ui.internal.look.StatusTone;
import synclab.ui.internal.recording.Recording;

/** Makes the row of hashes under a peer's screen. */
final class HashChips {
    private HashChips() {}

    /** The last frames compared, then the newest confirmed if its hashes are on the way, then any that are guesses. */
    static ChipStrip.Row of(
            Recording recording, NodeTrack track, long micros, int room, Optional<Integer> outlinedPeer) {
        List<TraceEvent.HashCheck> checks = track.of(TraceEvent.HashCheck.class).upTo(micros);
        List<TraceEvent.Confirmed> confirmed =
                track.of(TraceEvent.Confirmed.class).upTo(micros);
        List<ChipStrip.Chip> uncompared = new ArrayList<>();
        int compared = checks.isEmpty() ? 0 : checks.get(checks.size() - 1).frame();
        if (track.confirmedAt(micros) > compared) {
            uncompared.add(chip(confirmed.get(confirmed.size() - 1), "?", StatusTone.PLAIN));
        }
        if (recording.engine() == Engine.ROLLBACK && recording.scenario().get(Settings.MAX_PREDICTION) > 0) {
            int predicted = track.predictedAt(micros);
            uncompared.add(new ChipStrip.Chip(
                    "+" + predicted,
                    Messages.get("hashes.guessed"),
                    predicted > 0 ? StatusTone.WARNING : StatusTone.PLAIN));
        }
        List<TraceEvent.HashCheck> shown =
                checks.subList(Math.max(0, checks.size() - room + uncompared.size()), checks.size());
        List<ChipStrip.Chip> chips = new ArrayList<>();
        for (TraceEvent.HashCheck check : shown) {
            TraceEvent.Confirmed frame = track.confirmed(check.frame());
            chips.add(check.matched() ? chip(frame, "✓", StatusTone.GOOD) : chip(frame, "✗", StatusTone.BAD));
        }
        chips.addAll(uncompared);
        return recording
                .desyncAt(track, micros)
                .map(desync ->
                        new ChipStrip.Row(otherSide(recording, desync, shown, outlinedPeer), StatusTone.BAD, chips))
                .orElseGet(() -> new ChipStrip.Row(Messages.get("hashes"), StatusTone.PLAIN, chips));
    }

    /** Says whom the crossed hashes differ from or, if none on show is crossed, whom the first one did. */
    private static String otherSide(
            Recording recording,
            TraceEvent.Desync desync,
            List<TraceEvent.HashCheck> shown,
            Optional<Integer> outlinedPeer) {
        List<Integer> differing = shown.stream()
                .filter(check -> !check.matched())
                .flatMap(check -> recording.hashes().differingFrom(check.node(), check.frame()).stream())
                .distinct()
                .sorted()
                .toList();
        if (!differing.isEmpty()) {
            boolean outlined = outlinedPeer.map(List::of).equals(Optional.of(differing));
            return Messages.get(outlined ? "hashes.differ.outlined" : "hashes.differ", Units.players(differing));
        }
        return desync.peer() == desync.node()
                ? Messages.get("hashes.differed.self", desync.frame())
                : Messages.get("hashes.differed", desync.frame(), Units.players(List.of(desync.peer())));
    }

    private static ChipStrip.Chip chip(TraceEvent.Confirmed frame, String mark, StatusTone tone) {
        return new ChipStrip.Chip(frame.frame() + mark, Units.hash(frame.hash(), 4), tone);
    }
}
