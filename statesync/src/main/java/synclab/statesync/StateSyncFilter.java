package synclab.statesync;

import java.util.List;
import java.util.function.ToIntFunction;
import synclab.core.Position;
import synclab.core.game.Playable;
import synclab.core.internal.MachineClock;
import synclab.core.internal.engine.EngineGame;
import synclab.core.wire.Entity;
import synclab.core.wire.Message.ClientInputs;
import synclab.core.wire.Message.Snapshot;
import synclab.statesync.internal.ClockSteering;

/**
 * Rejects a message that decodes but cannot belong to this game. It is dropped whole, like a lost packet. Whether to
 * believe a valid message is left to the {@link Authority}.
 */
final class StateSyncFilter {
    private final StateSyncSetup setup;
    private final EngineGame game;

    StateSyncFilter(StateSyncSetup setup, EngineGame game) {
        this.setup = setup;
        this.game = game;
    }

    boolean admits(int sender, ClientInputs sent, int serverTick) {
        return isSeat(sender)
                && isSeat(sent.player())
                && isBetween(0, sent.snapshotAck(), serverTick)
                && sent.commands().isWithin(Math.min(setup.inputCountOf(sender), setup.inputCountOf(sent.player())));
    }

    boolean admits(int sender, Snapshot snapshot, int receiver) {
        return sender == setup.serverAddress()
                && snapshot.tick() > 0
                && isBetween(0, snapshot.baseline(), snapshot.tick() - 1)
                && isBetween(0, snapshot.ack(), setup.inputCountOf(receiver))
                && (snapshot.pace() == 0
                        || Math.abs(snapshot.pace() - MachineClock.OWN_PACE) <= ClockSteering.MAX_PACE_CHANGE)
                && areRisingIds(snapshot.changed(), Entity::id)
                && areRisingIds(snapshot.removed(), id -> id)
                && (snapshot.lastInputs().isEmpty()
                        || snapshot.lastInputs().size() == setup.start().playerCount())
                && areSound(snapshot.changed(), receiver);
    }

    /** Deltas could otherwise add to the world for ever. One more thing than a game may have says who is absent. */
    boolean admitsAsWorld(List<Entity> entities) {
        return entities.size() <= Playable.MAX_THINGS + 1;
    }

    private <T> boolean areRisingIds(List<T> items, ToIntFunction<T> idOf) {
        int previous = 0;
        for (T item : items) {
            int id = idOf.applyAsInt(item);
            if (id <= previous || !game.isId(id, setup.start())) {
                return false;
            }
            previous = id;
        }
        return true;
    }

    /** Whether each entity has the fields of its kind, and is at a place where a thing can be. */
    private boolean areSound(List<Entity> entities, int receiver) {
        for (Entity entity : entities) {
            long step = entity.id() == receiver ? 1 : setup.snapshots().quantum();
            Position nearest = game.nearestPlace(step * entity.x(), step * entity.y());
            if (!game.isWellFormed(entity) || nearest.x() != step * entity.x() || nearest.y() != step * entity.y()) {
                return false;
            }
        }
        return true;
    }

    private boolean isSeat(int player) {
        return isBetween(1, player, setup.start().playerCount());
    }

    private static boolean isBetween(int lowest, int value, int highest) {
        return lowest <= value && value <= highest;
    }
}
