package synclab.stage.internal.recording;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import synclab.core.internal.EventType;
import synclab.runner.TraceEvent;
import synclab.runner.internal.recovery.RecoveryEvents;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.causes.MainCause;
import synclab.stage.internal.tracks.Sorted;

/** Picks a row's events out of its trace as it happens. */
public final class StageEvents {
    private static final List<EventType> RECOVERIES = List.of(
            RecoveryEvents.RESYNC, RecoveryEvents.STATE_RECEIVED, RecoveryEvents.JOINED, RecoveryEvents.HOST_CHANGED);

    private final int subject;
    private final boolean selfTest;
    private final boolean comparesHashes;
    private final boolean amongPeers;
    private final List<StageEvent> events = new ArrayList<>();
    private final Set<StageEvent.Kind> kindsSeen = EnumSet.noneOf(StageEvent.Kind.class);

    /** An event's place in the list, and the causes that have been given for it: a freeze has one for each tick. */
    private record Entry(int index, MainCause cause) {}

    /** The event that the trace's next cause is about, if it is listed. */
    private @Nullable Entry unexplained;

    /** By machine: the freeze that it is in. */
    private final Map<Integer, Entry> frozen = new HashMap<>();

    private final List<TraceEvent.Replayed> replays = new ArrayList<>();
    private int desyncIndex = -1;
    private long firstResyncMicros = Long.MAX_VALUE;
    /** The frames in which a host left. Every peer reports each, and only the first report is listed. */
    private final Set<Integer> hostChanges = new TreeSet<>();

    StageEvents(Scenario scenario, RowKind kind, int subject) {
        this.subject = subject;
        this.selfTest = scenario.get(Settings.SELF_TEST);
        this.amongPeers = kind.hasPeers();
        this.comparesHashes = kind != RowKind.NAIVE;
    }

    /** The events that have been recorded so far, in order of time. */
    public List<StageEvent> all() {
        return events;
    }

    public List<StageEvent> upTo(long micros) {
        return events.subList(0, Sorted.countWhile(events, event -> event.micros() <= micros));
    }

    /**
     * The newest few events of these kinds up to a moment, newest first. Peers often freeze in the same tick, and then
     * the player of most interest comes first.
     */
    public List<StageEvent> latest(long micros, Set<StageEvent.Kind> kinds, int count) {
        List<StageEvent> found = new ArrayList<>();
        for (int index = upTo(micros).size() - 1; index >= 0; index--) {
            StageEvent event = events.get(index);
            if (found.size() >= count && event.micros() < found.get(count - 1).micros()) {
                break;
            } else if (kinds.contains(event.kind())) {
                found.add(event);
            }
        }
        found.sort(Comparator.comparingLong((StageEvent event) -> -event.micros())
                .thenComparing(event -> event.source().node() != subject));
        return found.subList(0, Math.min(count, found.size()));
    }

    /** The first event of one of these kinds after a moment. After the last, it is the first again. */
    public Optional<StageEvent> next(long micros, Predicate<StageEvent.Kind> wanted) {
        return Stream.concat(events.stream().skip(upTo(micros).size()), events.stream())
                .filter(event -> wanted.test(event.kind()))
                .findFirst();
    }

    public boolean hasAny(Predicate<StageEvent.Kind> wanted) {
        return kindsSeen.stream().anyMatch(wanted);
    }

    /** The first desync, if a peer has found it by now, and no resync has come since. */
    public Optional<StageEvent> desyncBy(long micros) {
        return desyncIndex < 0 || micros >= firstResyncMicros
                ? Optional.empty()
                : Optional.of(events.get(desyncIndex)).filter(event -> event.micros() <= micros);
    }

    void add(TraceEvent event) {
        int node = event.node();
        if (event instanceof TraceEvent.InputGiven) {
            // Giving an input is what a freeze holds up, so this ends one.
            frozen.remove(node);
        } else if (event instanceof TraceEvent.Wait wait && wait.stall()) {
            addFrozenTick(wait);
        } else if (event instanceof TraceEvent.Replayed step) {
            replays.add(step);
        } else if (event instanceof TraceEvent.Corrected) {
            addRepair(StageEvent.Kind.CORRECTION, event);
        } else if (WorldJump.of(event).isPresent()) {
            addRepair(StageEvent.Kind.WORLD_REPAIR, event);
        } else if (event instanceof TraceEvent.Rollback rollback) {
            // The self-test rolls back in every tick, so while it is on, only a rollback that changes something counts.
            if (!selfTest || !rollback.before().equals(rollback.after())) {
                addRepair(StageEvent.Kind.ROLLBACK, event);
            }
            replays.clear();
        } else if (event instanceof TraceEvent.Cause cause && unexplained != null) {
            unexplained.cause().add(cause);
            events.set(
                    unexplained.index(),
                    events.get(unexplained.index())
                            .because(unexplained.cause().get().orElseThrow()));
            unexplained = null;
        } else if (event instanceof TraceEvent.Desync && comparesHashes && desyncIndex < 0) {
            desyncIndex = append(StageEvent.Kind.DESYNC, event, 0, List.of());
        } else if (event instanceof TraceEvent.Diagnosed found && desyncIndex >= 0) {
            events.set(desyncIndex, events.get(desyncIndex).diagnosedAs(found.diagnosis()));
        } else if (isRecovery(event)) {
            addRecovery(event);
        } else {
            ThingNews.of(event)
                    .filter(this::isWorthTelling)
                    .ifPresent(news -> append(news.kind(), event, 0, List.of()));
        }
    }

    /** These matter to every machine, so they are listed even if they happen on one that the row does not show. */
    static boolean isRecovery(TraceEvent event) {
        return event instanceof TraceEvent.Named
                && RECOVERIES.stream().anyMatch(type -> RecoveryEvents.is(type, event));
    }

    private void addRecovery(TraceEvent event) {
        if (RecoveryEvents.is(RecoveryEvents.RESYNC, event)) {
            firstResyncMicros = Math.min(firstResyncMicros, event.micros());
        }
        if (!RecoveryEvents.is(RecoveryEvents.HOST_CHANGED, event)
                || hostChanges.add(RecoveryEvents.field(event, "frame"))) {
            append(StageEvent.Kind.RECOVERY, event, 0, List.of());
        }
    }

    /** Under rollback nearly every effect starts as a guess, and a row shows only one client's guesses. */
    private boolean isWorthTelling(ThingNews news) {
        return news.kind() != StageEvent.Kind.PREDICTED || (!amongPeers && news.player() == subject);
    }

    private void addFrozenTick(TraceEvent.Wait wait) {
        Entry freeze = frozen.get(wait.node());
        if (freeze == null) {
            freeze = new Entry(append(StageEvent.Kind.FREEZE, wait, 1, List.of()), new MainCause());
            frozen.put(wait.node(), freeze);
        } else {
            events.set(freeze.index(), events.get(freeze.index()).oneTickLonger());
        }
        unexplained = freeze;
    }

    private void addRepair(StageEvent.Kind kind, TraceEvent event) {
        unexplained = new Entry(append(kind, event, 0, List.copyOf(replays)), new MainCause());
        replays.clear();
    }

    private int append(StageEvent.Kind kind, TraceEvent source, int ticks, List<TraceEvent.Replayed> replayed) {
        kindsSeen.add(kind);
        events.add(new StageEvent(kind, source, ticks, replayed, Optional.empty(), Optional.empty()));
        return events.size() - 1;
    }
}
