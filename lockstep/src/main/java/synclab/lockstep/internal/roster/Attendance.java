package synclab.lockstep.internal.roster;

import java.util.Collections;
import java.util.List;

/**
 * Who had joined late and who had left, as of one frame. A node that starts after that frame needs nothing else of the
 * inputs before it.
 *
 * @param joinedIn by seat, from 0: the frame in which the player entered late, or 0
 * @param leftIn the frame of the input with which it left, or 0
 */
public record Attendance(int frame, List<Integer> joinedIn, List<Integer> leftIn) {
    /** Before the first frame. */
    public static Attendance opening(int seats) {
        return new Attendance(0, Collections.nCopies(seats, 0), Collections.nCopies(seats, 0));
    }
}
