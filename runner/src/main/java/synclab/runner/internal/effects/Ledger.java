package synclab.runner.internal.effects;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import synclab.core.World;
import synclab.core.game.Thing;
import synclab.core.internal.engine.Things;

/**
 * Turns the short-lived things on one screen into events. It looks only at what is drawn and what is confirmed, and
 * knows a thing by its id, so running a frame again repeats nothing.
 *
 * <p>Invariant: a thing is shown once, and then either confirmed once or taken back once. It is forgotten as soon as
 * neither the screen nor a confirmed world that the screen may still draw has it.
 */
final class Ledger {
    interface Listener {
        /** It is {@code guessed} if no confirmed world has had it yet. Otherwise it is confirmed straight afterwards. */
        void shown(Thing thing, boolean guessed);

        void confirmed(Thing thing, boolean guessed, long afterMicros);

        void takenBack(Thing thing, long afterMicros);
    }

    private static final int NEVER = -1;

    private static final class Entry {
        final Thing thing;
        long shownMicros = NEVER;

        /** The step of the picture that first had it. Once that step is confirmed, the truth about it is known. */
        int shownStep;

        int lastConfirmedTick = NEVER;
        boolean onScreen;

        Entry(Thing thing) {
            this.thing = thing;
        }

        boolean isGuess() {
            return shownMicros != NEVER && lastConfirmedTick == NEVER;
        }
    }

    private final Predicate<Thing> isKept;
    private final Listener listener;
    private final Map<Integer, Entry> entries = new TreeMap<>();
    private int confirmedStep;

    Ledger(Predicate<Thing> isKept, Listener listener) {
        this.isKept = isKept;
        this.listener = listener;
    }

    /**
     * This world will never change.
     *
     * @param tick the server's tick, or a peer's frame
     * @param step the last of a client's inputs that it covers, or a peer's frame
     */
    void confirmed(long nowMicros, World world, int tick, int step) {
        confirmedStep = step;
        for (Thing thing : Things.of(world)) {
            if (isKept.test(thing)) {
                Entry entry = entries.computeIfAbsent(thing.id(), id -> new Entry(thing));
                if (entry.isGuess()) {
                    listener.confirmed(entry.thing, true, nowMicros - entry.shownMicros);
                }
                entry.lastConfirmedTick = tick;
            }
        }
    }

    /**
     * This world is on the screen.
     *
     * @param oldestTick no confirmed world from before this one will be drawn or drawn from again
     * @param step how many inputs a client has given, or a peer's frame
     */
    void drawn(long nowMicros, World world, int oldestTick, int step) {
        entries.values().forEach(entry -> entry.onScreen = false);
        for (Thing thing : Things.of(world)) {
            if (isKept.test(thing)) {
                show(entries.computeIfAbsent(thing.id(), id -> new Entry(thing)), nowMicros, step);
            }
        }
        entries.values().removeIf(entry -> !entry.onScreen && close(entry, nowMicros, oldestTick));
    }

    /** How many things it remembers. */
    int size() {
        return entries.size();
    }

    private void show(Entry entry, long nowMicros, int step) {
        entry.onScreen = true;
        if (entry.shownMicros == NEVER) {
            entry.shownMicros = nowMicros;
            entry.shownStep = step;
            listener.shown(entry.thing, entry.isGuess());
            if (!entry.isGuess()) {
                listener.confirmed(entry.thing, false, 0);
            }
        }
    }

    /** Whether a thing that is off the screen can be forgotten. Until its step is confirmed, a repair may bring it back. */
    private boolean close(Entry entry, long nowMicros, int oldestTick) {
        if (!entry.isGuess()) {
            return entry.lastConfirmedTick < oldestTick;
        }
        if (confirmedStep < entry.shownStep) {
            return false;
        }
        listener.takenBack(entry.thing, nowMicros - entry.shownMicros);
        return true;
    }
}
