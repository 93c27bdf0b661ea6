package synclab.exercises.internal.labs.bug;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import synclab.core.Input;
import synclab.core.Rules;
import synclab.core.Seat;
import synclab.core.World;
import synclab.lockstep.Game;

/** One machine's game. It is the usual one, except in a frame that meets the trigger while this machine misfires. */
final class FaultyGame implements Game {
    /** Further back than any rollback goes, and more than a scenario that is handed in has. */
    private static final int FRAMES_KEPT = 256;

    /** A frame that met the trigger when it was last run. */
    record Firing(int actor, boolean misfired) {}

    private final HiddenFault fault;
    private final Seat seat;
    private final Game usual;

    // A frame that runs again overwrites its entry in these two, so a rollback leaves nothing stale in them.
    private final NavigableMap<Integer, List<Input>> inputsByFrame = new TreeMap<>();
    private final NavigableMap<Integer, Firing> firings = new TreeMap<>();

    // These three are the state that makes some kinds of fault: a rollback does not put it back.
    private final NavigableMap<Integer, List<Input>> cachedInputs = new TreeMap<>();
    private final NavigableMap<Integer, List<Integer>> arrivals = new TreeMap<>();
    private int lastFrameFired;

    FaultyGame(HiddenFault fault, Seat seat, Game usual) {
        this.fault = fault;
        this.seat = seat;
        this.usual = usual;
    }

    @Override
    public World step(World world, List<Input> inputs, int frame, long nowMicros) {
        Stream.of(inputsByFrame, firings, cachedInputs, arrivals).forEach(kept -> kept.remove(frame - FRAMES_KEPT));
        inputsByFrame.put(frame, inputs);
        cachedInputs.putIfAbsent(frame, inputs);
        firings.remove(frame);

        World next = usual.step(world, inputs, frame, nowMicros);
        Rules rules = seat.rules().at(nowMicros);
        Trigger.Pair pair =
                fault.trigger().find(world, inputsByFrame, frame, rules.wall()).orElse(null);
        if (pair == null) {
            return next;
        }
        boolean misfires = misfires(pair, frame);
        lastFrameFired = Math.max(lastFrameFired, frame);
        firings.put(frame, new Firing(pair.actor(), misfires));
        return misfires
                ? fault.symptom()
                        .spoil(world, next, pair.actor(), fault.trigger().key(), rules)
                : next;
    }

    private boolean misfires(Trigger.Pair pair, int frame) {
        return switch (fault.kind()) {
            case UNSAVED_STATE -> lastFrameFired >= frame;
            case STALE_CACHE ->
                requireNonNull(cachedInputs.get(frame)).get(pair.actor() - 1)
                        != fault.trigger().key();
            case ROUNDING -> machine() == fault.machine();
            case LOCAL_PLAYER -> machine() == pair.actor();
            case ARRIVAL_ORDER -> placeInQueue(pair.partner(), frame) < placeInQueue(pair.actor(), frame);
            case COUNTER_WRAP -> fault.hasJustWrapped(machine(), frame);
        };
    }

    /** An input that is still being guessed comes after all that have arrived. */
    private int placeInQueue(int player, int frame) {
        int place = arrivals.getOrDefault(frame, List.of()).indexOf(player);
        return place < 0 ? Integer.MAX_VALUE : place;
    }

    @Override
    public void inputArrived(int player, int frame) {
        arrivals.computeIfAbsent(frame, unused -> new ArrayList<>()).add(player);
        usual.inputArrived(player, frame);
    }

    @Override
    public long hash(World world) {
        return usual.hash(world);
    }

    @Override
    public World restore(World saved, World present) {
        return usual.restore(saved, present);
    }

    int machine() {
        return seat.player();
    }

    NavigableMap<Integer, Firing> firings() {
        return Collections.unmodifiableNavigableMap(firings);
    }

    /** In how many of the frames kept this machine's own player did anything but stay. */
    long ownPresses() {
        return inputsByFrame.values().stream()
                .filter(inputs -> inputs.get(machine() - 1) != Input.STAY)
                .count();
    }
}
