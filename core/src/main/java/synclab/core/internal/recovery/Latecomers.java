package synclab.core.internal.recovery;

import java.util.List;
import synclab.core.Player;
import synclab.core.World;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.inputs.Admissions;

/**
 * Who starts from a state, and not from the first frame.
 *
 * @param seats the late players and spectators
 * @param seated the opening world with the late players in it too, which says where each would like to appear
 */
public record Latecomers(List<Integer> seats, World seated) {
    public static Latecomers none(World start) {
        return new Latecomers(List.of(), start);
    }

    public boolean isLatePlayer(int seat) {
        return seats.contains(seat) && seated.has(seat);
    }

    /** The world that the game begins with, which the late players are not in. */
    public World opening() {
        World opening = seated;
        for (int seat : seats) {
            opening = opening.withPlayer(seat, Player.ABSENT);
        }
        return opening;
    }

    /** The world with each late player in it whose entry is among a frame's inputs. The frame itself runs after this. */
    public World admit(EngineGame game, World world, List<Integer> inputs) {
        World entered = world;
        for (int seat : seats) {
            if (inputs.get(seat - 1) == Admissions.entryOf(seat) && seated.has(seat) && !entered.has(seat)) {
                entered = game.admit(entered, seat, seated);
            }
        }
        return entered;
    }
}
