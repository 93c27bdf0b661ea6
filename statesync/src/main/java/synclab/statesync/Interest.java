package synclab.statesync;

import java.util.List;
import synclab.core.Position;
import synclab.core.wire.Entity;

/** Decides what a client is told about. What is never sent costs nothing, and no map hack can show it. */
public interface Interest {
    /** Indexes a tick's entities once, so that each client's share can be found quickly. */
    Survey survey(List<Entity> entities);

    interface Survey {
        /** What matters to a player here, in rising order of id. */
        List<Entity> around(Position centre);
    }
}
