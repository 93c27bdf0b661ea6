package synclab.stage.internal.scene;

import java.util.Optional;
import java.util.stream.Stream;
import synclab.core.internal.TickLength;
import synclab.runner.Cells;
import synclab.runner.Diagnosis;
import synclab.runner.TraceEvent;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.stage.internal.causes.Reasons;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.recording.ThingNews;
import synclab.stage.internal.recording.WorldJump;
import synclab.stage.internal.things.Playfield;
import synclab.stage.internal.words.StageWords;

/** An event in words: what happened, and why. */
public record EventText(String headline, String why) {
    public static EventText of(StageRecording recording, StageEvent event, StageWords words) {
        if (event.kind() == StageEvent.Kind.RECOVERY && event.source() instanceof TraceEvent.Named named) {
            return new EventText(headlineOf(recording, event, words), recoveryWords(named, ".why", words));
        }
        Optional<ThingNews> news = ThingNews.of(event.source());
        if (news.isPresent()) {
            return new EventText(
                    headlineOf(recording, event, words),
                    news.get().why(recording.field(), recording.kind().hasPeers(), words));
        }
        String why = event.kind() == StageEvent.Kind.DESYNC
                ? whyDesynced(recording, event, words)
                : event.cause().map(cause -> Reasons.explain(cause, words)).orElse("");
        return new EventText(headlineOf(recording, event, words), why);
    }

    public static String headlineOf(StageRecording recording, StageEvent event, StageWords words) {
        TraceEvent source = event.source();
        Optional<ThingNews> news = ThingNews.of(source);
        if (news.isPresent()) {
            return news.get().headline(recording.field(), words);
        } else if (event.kind() == StageEvent.Kind.WORLD_REPAIR) {
            return WorldJump.of(source).orElseThrow().headline(recording.field(), words);
        } else if (source instanceof TraceEvent.Corrected corrected) {
            int size = corrected.correction().size();
            return words.get(
                    size == 0 ? "event.correction.still" : "event.correction", event.node(), Playfield.cellsOf(size));
        } else if (source instanceof TraceEvent.Rollback rollback) {
            return words.get("event.rollback", event.node(), rollback.depth());
        } else if (source instanceof TraceEvent.Desync desync) {
            return words.get("event.desync", desync.frame());
        } else if (event.kind() == StageEvent.Kind.RECOVERY && source instanceof TraceEvent.Named named) {
            return recoveryWords(named, "", words);
        }
        TickLength tick = Clocks.tickOf(recording.scenario(), event.node());
        return words.get("event.freeze", event.node(), tick.millisOf(event.ticks()));
    }

    /** The machine is the first argument, and the event's fields follow in order. */
    private static String recoveryWords(TraceEvent.Named event, String part, StageWords words) {
        return words.get(
                "recovery." + event.name() + part,
                Stream.concat(Stream.of(event.node()), event.fields().values().stream())
                        .toArray());
    }

    private static String whyDesynced(StageRecording recording, StageEvent event, StageWords words) {
        String variant = RecoverySettings.resyncs(recording.scenario()) ? ".resync" : "";
        return event.diagnosis()
                .map(found -> words.get(
                        found.first().node() == found.second().node() ? "desync.self" : "desync.differs" + variant,
                        nameOf(recording, found.field().kind(), found.field().number(), words),
                        found.field().name(),
                        valueOf(found.field(), found.first()),
                        found.first().node(),
                        valueOf(found.field(), found.second()),
                        found.second().node()))
                .orElse(words.get("desync.hashes" + variant));
    }

    /** A game's own names for its kinds are not translated. */
    private static String nameOf(StageRecording recording, String kind, int number, StageWords words) {
        if (recording.field().isGrid()) {
            return words.get("entity." + kind, number);
        }
        return number <= recording.field().players() ? words.get("entity.player", number) : kind + " " + number;
    }

    /** A diagnosis gives a position in thousandths of a cell, and the stage gives it in cells. */
    private static String valueOf(Diagnosis.Field field, Diagnosis.Side side) {
        boolean isPosition = field.name().equals("x") || field.name().equals("y");
        return isPosition ? Cells.format(Long.parseLong(side.value())) : side.value();
    }
}
