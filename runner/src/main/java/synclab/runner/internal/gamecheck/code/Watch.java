package synclab.runner.internal.gamecheck.code;

import static java.util.Objects.requireNonNull;

import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.util.Calendar;
import java.util.Date;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import synclab.core.game.Playable;
import synclab.core.game.Thing;
import synclab.runner.internal.loading.GameCode;
import synclab.runner.internal.loading.Supervisor;

/**
 * Hears what one copy of a game does as it runs on this thread, and can make that copy behave as another machine might.
 * The public static methods are for the game's rewritten classes alone, which {@link WatchInserter} makes call them.
 */
public final class Watch implements AutoCloseable {
    private static final ThreadLocal<@Nullable Watch> CURRENT = new ThreadLocal<>();

    /** The milliseconds that a skewed clock gains at each reading. They show in whole seconds, and in remainders. */
    private static final int SKEW = 1039;

    /** A skewed date or time of day is also ahead by one of each of these, since a game may read just that part. */
    private static final List<ChronoUnit> SKEWED_UNITS = List.of(ChronoUnit.DAYS, ChronoUnit.HOURS, ChronoUnit.MINUTES);

    /** A thing as it is after {@code method} has moved it, mostly across or else mostly up or down. */
    public record Move(String method, Thing thing, boolean across) {
        public boolean endsLevelWith(Thing other) {
            return coordinateOf(other) == coordinateOf(thing);
        }

        private int coordinateOf(Thing any) {
            return across ? any.x() : any.y();
        }
    }

    /** Each suspect that has run, with the frame in which it first did. The one that ran last comes last. */
    private final Map<Suspect, Integer> firstFrames = new LinkedHashMap<>();

    /** Places whose code sorts or merely copies what it walks through, or whose result is in no particular order. */
    private final Set<String> orderBlindPlaces = new HashSet<>();

    private int frame;
    private boolean skewsClock;
    private long clockReadings;
    private @Nullable Suspect reversed;
    private @Nullable Consumer<String> onWrite;
    private @Nullable Move move;
    private boolean fieldsTellMove;
    private Optional<String> placeOfMove = Optional.empty();

    /** Watches until it is closed. A thread has one watch at a time. */
    public Watch() {
        CURRENT.set(this);
    }

    /** A fresh copy of the game, which reports to this watch. */
    public Playable<?> copyOf(GameCode code, UnaryOperator<ClassVisitor> rewriter) {
        return code.copy(next -> rewriter.apply(new WatchInserter(next, orderBlindPlaces)));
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

    /** Looks for the line that makes the moved thing or, if fields may tell, that stores its coordinate in an x or a y. */
    public void lookFor(Move awaited, boolean fieldsTell) {
        move = awaited;
        fieldsTellMove = fieldsTell;
    }

    public Optional<String> placeOfMove() {
        return placeOfMove;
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

    public static long nanosRead(long time) {
        return time + TimeUnit.MILLISECONDS.toNanos(timeRead(0));
    }

    /** The game has read a date or a time, as an object that is its own to change. */
    @SuppressWarnings("JavaUtilDate") // A game may use any clock.
    public static Object timeRead(Object time) {
        if (!current().skewsClock) {
            return time;
        }
        if (time instanceof Date date) {
            date.setTime(timeRead(date.getTime()));
        } else if (time instanceof Calendar calendar) {
            calendar.setTimeInMillis(timeRead(calendar.getTimeInMillis()));
        } else if (time instanceof Temporal exact) {
            Temporal skewed = exact.isSupported(ChronoUnit.MILLIS) ? exact.plus(timeRead(0), ChronoUnit.MILLIS) : exact;
            for (ChronoUnit unit : SKEWED_UNITS) {
                skewed = skewed.isSupported(unit) ? skewed.plus(1, unit) : skewed;
            }
            return skewed;
        }
        return time;
    }

    /** The game is about to store this in a field that is named like an x, or else like a y. */
    public static void placing(int value, boolean across) {
        Watch watch = current();
        Move move = watch.move;
        if (move != null
                && watch.fieldsTellMove
                && move.across() == across
                && move.coordinateOf(move.thing()) == value) {
            watch.noteMove(move);
        }
    }

    public static void made(Thing thing) {
        Watch watch = current();
        Move move = watch.move;
        if (move != null && thing.id() == move.thing().id() && move.endsLevelWith(thing)) {
            watch.noteMove(move);
        }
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

    /** The line is the innermost outside a constructor, which only stores what it is given. */
    private void noteMove(Move found) {
        List<StackWalker.StackFrame> calls = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(all -> all.filter(call -> Supervisor.isGameClass(call.getDeclaringClass())
                                && !call.getMethodName().equals("<init>"))
                        .toList());
        if (calls.stream().anyMatch(call -> call.getMethodName().equals(found.method()))) {
            move = null;
            placeOfMove = Optional.of(calls.get(0))
                    .filter(call -> call.getLineNumber() > 0)
                    .map(call -> call.getFileName() + ":" + call.getLineNumber());
        }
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
