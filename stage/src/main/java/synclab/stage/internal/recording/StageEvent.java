package synclab.stage.internal.recording;

import java.util.List;
import java.util.Optional;
import synclab.net.PacketId;
import synclab.runner.Diagnosis;
import synclab.runner.TraceEvent;
import synclab.stage.internal.causes.Reasons;

/**
 * Something that a player would notice, with the reason for it.
 *
 * @param source the trace's event: a wait, a correction, a rollback, a desync, a step of recovery, a {@link WorldJump} or some {@link ThingNews}
 * @param ticks how long a freeze lasts; otherwise 0
 * @param replays what a correction or a rollback ran again, in order
 */
public record StageEvent(
        Kind kind,
        TraceEvent source,
        int ticks,
        List<TraceEvent.Replayed> replays,
        Optional<TraceEvent.Cause> cause,
        Optional<Diagnosis> diagnosis) {
    /** In lower case, a kind's name is part of the keys of its words. */
    public enum Kind {
        FREEZE,
        CORRECTION,
        ROLLBACK,
        DESYNC,
        /** A resync, a late player's entry or a change of host. */
        RECOVERY,
        WORLD_REPAIR,
        // These four are told by ThingNews.
        PREDICTED,
        DENIED,
        COVER,
        PEEK;

        public boolean isRepair() {
            return this == CORRECTION || this == ROLLBACK;
        }
    }

    public long micros() {
        return source.micros();
    }

    public int node() {
        return source.node();
    }

    /** The packet that is to blame. */
    public Optional<PacketId> packet() {
        return cause.flatMap(Reasons::packetOf);
    }

    StageEvent oneTickLonger() {
        return new StageEvent(kind, source, ticks + 1, replays, cause, diagnosis);
    }

    StageEvent because(TraceEvent.Cause found) {
        return new StageEvent(kind, source, ticks, replays, Optional.of(found), diagnosis);
    }

    StageEvent diagnosedAs(Diagnosis found) {
        return new StageEvent(kind, source, ticks, replays, cause, Optional.of(found));
    }
}
