package synclab.statesync;

import synclab.core.World;
import synclab.core.wire.ViewTime;

/** Decides where a client draws everything but its own player. */
public interface RemoteView {
    /**
     * The others, as they are to be drawn.
     *
     * @param basis the older of the snapshots that went into it
     * @param bufferedMicros how far the newest snapshot is ahead of the moment drawn
     */
    record Picture(World world, ViewTime time, Confirmed basis, long bufferedMicros, boolean starved) {}

    /** Takes a snapshot that has just arrived. Each is newer than the one before. */
    void add(Confirmed snapshot, int localTick);

    Picture draw(int localTick);
}
