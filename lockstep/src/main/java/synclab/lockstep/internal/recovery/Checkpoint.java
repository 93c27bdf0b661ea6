package synclab.lockstep.internal.recovery;

import synclab.core.World;
import synclab.lockstep.internal.roster.Attendance;

/** All that a peer needs to play on from a frame: the confirmed world after it, and who had joined or left by then. */
public record Checkpoint(World world, Attendance attendance) {
    public static Checkpoint opening(World start) {
        return new Checkpoint(start, Attendance.opening(start.playerCount()));
    }

    public int frame() {
        return attendance.frame();
    }
}
