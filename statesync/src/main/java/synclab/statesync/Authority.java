package synclab.statesync;

import synclab.core.Position;

/** Whether the server decides what happens in the game, or believes what its clients say. */
public enum Authority implements Gatekeeper {
    /** The server takes only key presses from a client, and no more of them than one for each tick that has passed. */
    SERVER {
        @Override
        public boolean maySpeakFor(int sender, int player) {
            return sender == player;
        }

        /**
         * The limit is on the total since the player connected, not on each tick, so an honest client can catch up
         * after an outage.
         */
        @Override
        boolean hasHadTimeFor(int inputNumber, int ticksPassed) {
            return inputNumber <= ticksPassed;
        }

        @Override
        boolean believesPositions() {
            return false;
        }
    },

    /** The server believes whatever arrives. No honest player is ever corrected, but neither is a cheat. */
    CLIENT {
        @Override
        public boolean maySpeakFor(int sender, int player) {
            return true;
        }

        @Override
        boolean hasHadTimeFor(int inputNumber, int ticksPassed) {
            return true;
        }

        @Override
        boolean believesPositions() {
            return true;
        }
    };

    @Override
    public boolean admits(int player, int inputNumber, int ticksPassed) {
        return hasHadTimeFor(inputNumber, ticksPassed);
    }

    @Override
    public boolean believes(Position from, Position claim) {
        return believesPositions();
    }

    abstract boolean hasHadTimeFor(int inputNumber, int ticksPassed);

    abstract boolean believesPositions();
}
