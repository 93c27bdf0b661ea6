package synclab.runner.internal.bots;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import synclab.core.Input;
import synclab.core.Position;
import synclab.core.Rules;

/**
 * Works out which of a player's keys are not on its screen yet, as a person does: by watching how late the screen
 * follows them. It scores every possible delay by how well that delay explains the recent moves, and takes the best.
 */
final class KeysInFlight {
    /** The longest delay that is considered, in inputs. At 20 ticks a second it is over six seconds. */
    private static final int LONGEST_DELAY = 127;

    /** Each look at the screen forgets one part in this many of the old errors, so that a new delay takes over. */
    private static final int MEMORY = 24;

    private final Rules rules;

    /** The latest key first. */
    private final List<Input> given = new ArrayList<>(Collections.nCopies(LONGEST_DELAY + 1, Input.STAY));

    private final long[] errorByDelay = new long[LONGEST_DELAY + 1];
    private @Nullable Position lastSeen;
    private int delay;

    KeysInFlight(Rules rules) {
        this.rules = rules;
    }

    /** Takes the player's place on its screen. A player who may have been blocked says nothing about the delay. */
    void see(Position now, boolean mayBeBlocked) {
        Position before = lastSeen;
        lastSeen = now;
        if (before == null || (mayBeBlocked && now.equals(before))) {
            return;
        }
        for (int candidate = 0; candidate <= LONGEST_DELAY; candidate++) {
            long miss = miss(rules.ahead(before, given.get(candidate), rules.speed()), now);
            errorByDelay[candidate] += miss - errorByDelay[candidate] / MEMORY;
        }
        for (int candidate = 0; candidate <= LONGEST_DELAY; candidate++) {
            if (errorByDelay[candidate] < errorByDelay[delay]) {
                delay = candidate;
            }
        }
    }

    void add(Input input) {
        given.remove(LONGEST_DELAY);
        given.add(0, input);
    }

    /** The keys that have yet to show, oldest first. */
    List<Input> pending() {
        List<Input> pending = new ArrayList<>(given.subList(0, delay));
        Collections.reverse(pending);
        return pending;
    }

    private static long miss(Position expected, Position seen) {
        long across = (long) expected.x() - seen.x();
        long down = (long) expected.y() - seen.y();
        return across * across + down * down;
    }
}
