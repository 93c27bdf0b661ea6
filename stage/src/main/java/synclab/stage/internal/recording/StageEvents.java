package synclab.stage.internal.recording;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.tracks.Sorted;

/** Picks a row's events out of its trace as it happens. */
public final class StageEvents {
    private final boolean selfTest;
    private final boolean comparesHashes;
    private final List<StageEvent> events = new ArrayList<>();
    private final Set<StageEvent.Kind> kindsSeen = EnumSet.noneOf(StageEvent.Kind.class);

    /** By machine: the place in the list of its newest freeze, correction or rollback, until a cause has been added. */
    private final Map<Integer, Integer> unexplained = new HashMap<>();

    /** By machine: the place in the list of the freeze that it is in. */
    private final Map<Integer, Integer> frozen = new HashMap<>();

    private final List<TraceEvent.Replayed> replays = new ArrayList<>();
    private int desyncIndex = -1;

    StageEvents(Scenario scenario, RowKind kind) {
        this.selfTest = scenario.get(Settings.SELF_TEST);
        this.comparesHashes = kind != RowKind.NAIVE;
    }

    /** The events that have been recorded so far, in order of time. */
    public List<StageEvent> all() {
        return events;
    }

    public List<StageEvent> upTo(long micros) {
        return events.subList(0, Sorted.countWhile(events, event -> event.micros() <= micros));
    }

    /** The newest few events of these kinds up to a moment, newest first. */
    public List<StageEvent> latest(long micros, Set<StageEvent.Kind> kinds, int count) {
        List<StageEvent> found = new ArrayList<>();
        for (int index = upTo(micros).size() - 1; index >= 0 && found.size() < count; index--) {
            if (kinds.contains(events.get(index).kind())) {
                found.add(events.get(index));
            }
        }
        return found;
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

    /** The first desync, if a peer has found it by now. */
    public Optional<StageEvent> desyncBy(long micros) {
        return desyncIndex < 0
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
        } else if (event instanceof TraceEvent.Rollback rollback) {
            // The self-test rolls back in every tick, so while it is on, only a rollback that changes something counts.
            if (!selfTest || !rollback.before().equals(rollback.after())) {
                addRepair(StageEvent.Kind.ROLLBACK, event);
            }
            replays.clear();
        } else if (event instanceof TraceEvent.Cause cause) {
            Integer index = unexplained.remove(node);
            if (index != null) {
                events.set(index, events.get(index).because(cause));
            }
        } else if (event instanceof TraceEvent.Desync && comparesHashes && desyncIndex < 0) {
            desyncIndex = append(StageEvent.Kind.DESYNC, event, 0, List.of());
        } else if (event instanceof TraceEvent.Diagnosed found && desyncIndex >= 0) {
            events.set(desyncIndex, events.get(desyncIndex).diagnosedAs(found.diagnosis()));
        }
    }

    private void addFrozenTick(TraceEvent.Wait wait) {
        Integer index = frozen.get(wait.node());
        if (index != null
                && events.get(index).source() instanceof TraceEvent.Wait first
                && first.waitingFor().containsAll(wait.waitingFor())) {
            events.set(index, events.get(index).oneTickLonger());
            // The cause may change as a freeze goes on, and the last one is what made it as long as it was.
            unexplained.put(wait.node(), index);
        } else {
            int added = append(StageEvent.Kind.FREEZE, wait, 1, List.of());
            frozen.put(wait.node(), added);
            unexplained.put(wait.node(), added);
        }
    }

    private void addRepair(StageEvent.Kind kind, TraceEvent event) {
        unexplained.put(event.node(), append(kind, event, 0, List.copyOf(replays)));
        replays.clear();
    }

    private int append(StageEvent.Kind kind, TraceEvent source, int ticks, List<TraceEvent.Replayed> replayed) {
        kindsSeen.add(kind);
        events.add(new StageEvent(kind, source, ticks, replayed, Optional.empty(), Optional.empty()));
        return events.size() - 1;
    }
}
