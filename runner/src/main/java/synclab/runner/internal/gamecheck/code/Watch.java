package synclab.runner.internal.gamecheck.code;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import synclab.core.game.Playable;
import synclab.runner.internal.loading.GameCode;
import synclab.runner.internal.loading.Supervisor;

/**
 * Hears what one copy of a game does as it runs on this thread, and can make that copy behave as another machine might.
 * The public static methods are for the game's rewritten classes alone, which {@link WatchInserter} makes call them.
 */
public final class Watch implements AutoCloseable {
    private static final ThreadLocal<@Nullable Watch> CURRENT = new ThreadLocal<>();

    /** What the clock gains at each reading, when it is skewed. */
    private static final int SKEW = 37;

    /** Each suspect that has run, with the frame in which it first did. The one that ran last comes last. */
    private final Map<Suspect, Integer> firstFrames = new LinkedHashMap<>();

    /** Places whose code sorts or merely copies what it walks through, or whose result is in no particular order. */
    private final Set<String> orderBlindPlaces = new HashSet<>();

    private int frame;
    private boolean skewsClock;
    private long clockReadings;
    private @Nullable Suspect reversed;
    private @Nullable Consumer<String> onWrite;

    /** Watches until it is closed. A thread has one watch at a time. */
    public Watch() {
        CURRENT.set(this);
    }

    /** A fresh copy of the game, which reports to this watch. */
    public Playable<?> copyOf(GameCode code) {
        return code.copy(next -> new WatchInserter(next, orderBlindPlaces));
    }

    public void startFrame(int number) {
        frame = number;
    }

    /** From now on the game's clock runs fast, so that even two runs within a millisecond read other times. */
    public void skewClock() {
        skewsClock = true;
    }

    /** From now on the hash tables that this suspect walks through are in the opposite order. */
    public void reverse(Suspect walk) {
        reversed = walk;
    }

    /** The listener gets the place of every instruction that may have changed an object, just after it has run. */
    public void listenForWrites(@Nullable Consumer<String> listener) {
        onWrite = listener;
    }

    public Map<Suspect, Integer> firstFrames() {
        return new LinkedHashMap<>(firstFrames);
    }

    public boolean isOrderBlind(Suspect walk) {
        return orderBlindPlaces.contains(walk.place());
    }

    @Override
    public void close() {
        CURRENT.remove();
    }

    public static void ran(String sort, String what, String place) {
        current().note(new Suspect(Suspect.Sort.valueOf(sort), what, place));
    }

    public static long timeRead(long time) {
        Watch watch = current();
        return watch.skewsClock ? time + SKEW * ++watch.clockReadings : time;
    }

    public static void wrote(String place) {
        Watch watch = current();
        Consumer<String> listener = watch.onWrite;
        if (listener != null) {
            // The listener reads the game's objects, which may run more of the game's code.
            watch.onWrite = null;
            listener.accept(place);
            watch.onWrite = listener;
        }
    }

    /** The game is about to take this object's hash code. */
    public static void hashing(@Nullable Object value, String place) {
        if (hashesByIdentity(value)) {
            current()
                    .note(new Suspect(
                            Suspect.Sort.IDENTITY_HASH, "the hashCode() of an enum or a plain object", place));
        }
    }

    /** The game is about to use this, perhaps to walk through it. A hash table is swapped for a view that tells. */
    public static @Nullable Object using(@Nullable Object value, String place) {
        if (value == null || !HashViews.isInHashOrder(value)) {
            return value;
        }
        Watch watch = current();
        Suspect walk = new Suspect(Suspect.Sort.HASH_ORDER, HashViews.nameOf(value), place);
        return HashViews.of(value, () -> watch.note(walk), walk.equals(watch.reversed));
    }

    private static Watch current() {
        return requireNonNull(CURRENT.get());
    }

    private void note(Suspect suspect) {
        Integer first = firstFrames.remove(suspect);
        firstFrames.put(suspect, first == null ? frame : first);
    }

    private static boolean hashesByIdentity(@Nullable Object value) {
        if (value == null) {
            return false;
        }
        if (value instanceof Object[] elements) {
            return Stream.of(elements).anyMatch(Watch::hashesByIdentity);
        }
        if (value instanceof Record && Supervisor.isGameClass(value.getClass())) {
            return hashesByIdentity(Snapshot.fieldsOf(value).values().toArray());
        }
        try {
            Class<?> declarer = value.getClass().getMethod("hashCode").getDeclaringClass();
            return declarer == Object.class || declarer == Enum.class;
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }
}
