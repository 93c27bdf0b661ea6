package synclab.statesync;

import java.util.List;
import synclab.core.World;
import synclab.core.wire.Entity;

/** A decoded snapshot: the server's world at a tick, which includes the client's inputs up to {@code ack}. */
public record Confirmed(int tick, int ack, List<Entity> entities, World world) {}
