package synclab.lockstep.internal.exchange;

import synclab.core.wire.Message.PeerUpdate;
import synclab.lockstep.internal.MatchPlan;
import synclab.lockstep.internal.roster.PlayerRoster;

/** Decides which players and spectators are sent an update in this tick, and how many frames it may hold. */
public final class Audience {
    /** A late spectator needs every frame so far, and is sent this many at a time. */
    private static final int FRAMES_PER_SPECTATOR_PACKET = 100;

    private final PlayerRoster roster;
    private final boolean[] asked;
    private final boolean[] everHeard;

    public Audience(PlayerRoster roster) {
        this.roster = roster;
        this.asked = new boolean[roster.size() + 1];
        this.everHeard = new boolean[roster.size() + 1];
    }

    /**
     * Notes who has asked for updates. Any update from a spectator asks. So does one with inputs from a player who has
     * left, because that player repeats its last inputs until they are acknowledged.
     */
    public void heard(int player, PeerUpdate update) {
        everHeard[player] = true;
        asked[player] |= roster.isSpectator(player) || !update.buttons().items().isEmpty();
    }

    /**
     * Whether to send this player an update now. Someone still playing gets one every tick, and so does a spectator
     * once it has been heard from. A player who has left gets one reply each time it asks, and this call uses that
     * reply up.
     */
    public boolean takeTurn(int player) {
        boolean due = roster.isPlaying(player) || asked[player];
        asked[player] &= roster.isSpectator(player);
        return due;
    }

    public boolean hasHeard(int player) {
        return everHeard[player];
    }

    public int limitFor(int player) {
        return roster.isSpectator(player) ? FRAMES_PER_SPECTATOR_PACKET : MatchPlan.WINDOW;
    }
}
