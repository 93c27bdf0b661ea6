package synclab.statesync;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import synclab.core.NumberedQueue;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.internal.TickLength;
import synclab.core.internal.engine.EngineGame;
import synclab.core.wire.Entity;
import synclab.core.wire.ViewTime;
import synclab.statesync.internal.AutoDelay;

/**
 * Draws the others a little in the past, between two snapshots that have both arrived. They then glide however rare or
 * uneven snapshots are, as long as a later snapshot has arrived.
 *
 * <p>When none has, the buffer has starved. The others carry on in a straight line for a bounded time, which may be 0,
 * and then freeze. Cost: the delay is added to how late everyone else is seen.
 *
 * <p>Times here are in a unit that divides both a tick and a microsecond: a third of a microsecond at 60 Hz. With
 * rounded times, a delay of exactly three ticks would fall now before a snapshot and now after it.
 */
final class Interpolator implements RemoteView {
    /** All the way from one snapshot to the next, in thousandths. */
    static final int WHOLE = 1000;

    /** Room beyond what the delay needs, for snapshots that come in a bunch. */
    private static final int SPARE_SNAPSHOTS = 64;

    private final EngineGame game;
    private final World start;
    private final TickLength tick;
    private final long delay;
    private final Optional<AutoDelay> autoDelay;
    private final long extrapolation;
    private final ServerClock clock = new ServerClock();
    private final NumberedQueue<Confirmed> buffer;
    private long drawn;
    private boolean hasDrawn;
    private int lastArrivalTick;

    /** With an {@code autoDelay}, {@code delayMicros} is the longest that it may choose. */
    Interpolator(
            Confirmed opening,
            EngineGame game,
            World start,
            TickLength tick,
            long delayMicros,
            Optional<AutoDelay> autoDelay,
            long extrapolationMicros) {
        this.game = game;
        this.start = start;
        this.tick = tick;
        this.delay = delayMicros * tick.spanTicks();
        this.autoDelay = autoDelay;
        this.extrapolation = extrapolationMicros * tick.spanTicks();
        this.buffer = new NumberedQueue<>((int) tick.ticksIn(delayMicros) + SPARE_SNAPSHOTS);
        buffer.add(opening);
    }

    @Override
    public void add(Confirmed snapshot, int localTick) {
        // Of snapshots that come in a bunch, only the first was waited for.
        if (autoDelay.isPresent() && localTick > lastArrivalTick) {
            clock.at(localTick * tick.spanMicros())
                    .ifPresent(arriving -> autoDelay.get().waited(arriving - timeOf(newest())));
        }
        lastArrivalTick = localTick;
        if (newest().tick() == 0) {
            buffer.take(); // The opening never crossed the network, so it has no place in the stream.
        }
        buffer.push(snapshot);
        clock.onSnapshot(timeOf(snapshot), localTick * tick.spanMicros());
    }

    @Override
    public Picture draw(int localTick) {
        OptionalLong arriving = followsClock() ? clock.at(localTick * tick.spanMicros()) : OptionalLong.empty();
        if (arriving.isEmpty()) {
            buffer.discardThrough(buffer.last() - 1);
            return still(newest(), 0, false);
        }
        drawn = nextMoment(arriving.getAsLong());
        hasDrawn = true;
        while (buffer.size() > 2 && timeOf(buffer.get(buffer.first() + 1)) <= drawn) {
            buffer.take();
        }
        long buffered = Math.floorDiv(timeOf(newest()) - drawn, tick.spanTicks());
        boolean starved = delay > 0 && timeOf(newest()) <= drawn;
        Confirmed from = buffer.get(buffer.first());
        long moment = Math.min(drawn, timeOf(newest()) + extrapolation);
        if (buffer.size() == 1 || moment == timeOf(newest())) {
            return still(newest(), buffered, starved);
        }
        Confirmed to = buffer.get(buffer.first() + 1);
        // Snapshots are not evenly spaced once one is lost. Multiply first, or the share rounds to 0.
        int permille = (int) (Math.max(0, moment - timeOf(from)) * WHOLE / (timeOf(to) - timeOf(from)));
        return new Picture(
                blend(from, to, permille), new ViewTime(from.tick(), to.tick(), permille), from, buffered, starved);
    }

    /** With no delay and no extrapolation, the newest snapshot is drawn whatever the time. */
    private boolean followsClock() {
        return delay + extrapolation > 0;
    }

    private long nextMoment(long arriving) {
        if (autoDelay.isEmpty()) {
            return Math.max(drawn, arriving - delay); // Never backwards.
        }
        return hasDrawn
                ? autoDelay.get().nextMoment(drawn, arriving)
                : Math.max(0, autoDelay.get().firstMoment(arriving));
    }

    static Position blend(EngineGame game, Position from, Position to, int permille) {
        return game.nearestPlace(
                from.x() + ((long) to.x() - from.x()) * permille / WHOLE,
                from.y() + ((long) to.y() - from.y()) * permille / WHOLE);
    }

    /** Things glide. One that was put somewhere else jumps, and things appear and vanish, at the later snapshot. */
    private World blend(Confirmed from, Confirmed to, int permille) {
        List<Entity> entities = new ArrayList<>(to.entities().size());
        EntityPairs.visit(from.entities(), to.entities(), (earlier, later) -> {
            Entity current = permille < WHOLE ? earlier : later;
            if (current != null && earlier != null && later != null && game.glides(earlier, later)) {
                Position place = blend(game, earlier.position(), later.position(), permille);
                entities.add(current.at(place.x(), place.y()));
            } else if (current != null) {
                entities.add(current);
            }
        });
        return game.worldOf(entities, start);
    }

    private static Picture still(Confirmed snapshot, long bufferedMicros, boolean starved) {
        return new Picture(
                snapshot.world(), new ViewTime(snapshot.tick(), snapshot.tick(), 0), snapshot, bufferedMicros, starved);
    }

    private Confirmed newest() {
        return buffer.get(buffer.last());
    }

    private long timeOf(Confirmed snapshot) {
        return snapshot.tick() * tick.spanMicros();
    }
}
