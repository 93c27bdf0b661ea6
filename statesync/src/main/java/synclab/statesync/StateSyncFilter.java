package synclab.statesync;

import java.util.List;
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
                && (snapshot.removed().isEmpty() || areRisingIds(snapshot.removed()))
                && (snapshot.lastInputs().isEmpty()
                        || snapshot.lastInputs().size() == setup.start().playerCount())
                && areSound(snapshot.changed(), receiver);
    }

    /** Deltas could otherwise add to the world for ever. One more thing than a game may have says who is absent. */
    boolean admitsAsWorld(List<Entity> entities) {
        return entities.size() <= Playable.MAX_THINGS + 1;
    }

    private boolean areRisingIds(List<Integer> ids) {
        int previous = 0;
        for (int id : ids) {
            if (!mayFollow(previous, id)) {
                return false;
            }
            previous = id;
        }
        return true;
    }

    /** Whether the ids rise, and each entity has the fields of its kind and is at a place where a thing can be. */
    private boolean areSound(List<Entity> entities, int receiver) {
        int previous = 0;
        for (Entity entity : entities) {
            if (!mayFollow(previous, entity.id()) || !game.isWellFormed(entity) || !isInside(entity, receiver)) {
                return false;
            }
            previous = entity.id();
        }
        return true;
    }

    private boolean mayFollow(int previousId, int id) {
        return id > previousId && game.isId(id, setup.start());
    }

    private boolean isInside(Entity entity, int receiver) {
        long step = entity.id() == receiver ? 1 : setup.snapshots().quantum();
        Position nearest = game.nearestPlace(step * entity.x(), step * entity.y());
        return nearest.x() == step * entity.x() && nearest.y() == step * entity.y();
    }

    private boolean isSeat(int player) {
        return isBetween(1, player, setup.start().playerCount());
    }

    private static boolean isBetween(int lowest, int value, int highest) {
        return lowest <= value && value <= highest;
    }
}
