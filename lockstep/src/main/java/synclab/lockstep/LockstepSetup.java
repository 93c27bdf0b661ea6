package synclab.lockstep;

import synclab.core.Node;
import synclab.core.Player;
import synclab.core.Seat;
import synclab.core.World;
import synclab.core.internal.EngineSettings;
import synclab.core.wire.Codec;
import synclab.lockstep.internal.ButtonGame;

/**
 * What the peers agree on before a game, and the methods that build their nodes.
 *
 * @param start the world before the first frame. A player who is absent from it is a spectator.
 * @param inputCount how many inputs each player gives
 * @param inputDelay input k runs in frame {@code k + inputDelay}
 * @param adaptiveDelay whether each peer then varies how long before that frame it gives the input
 */
public record LockstepSetup(
        World start,
        int inputCount,
        long tickMicros,
        int inputDelay,
        boolean adaptiveDelay,
        Topology topology,
        Codec codec) {
    /**
     * The most frames that any buffer holds. Honest peers stay well below it: a peer gets ahead of another by at most
     * its input delay plus its prediction limit, and acknowledgements can lag by as much again.
     */
    static final int WINDOW = 4096;

    /** A node that waits for every input, or a spectator. */
    public Node peer(Seat seat, Game game, LockstepParts parts) {
        ButtonGate gate = ButtonGate.of(parts.gate(start.playerCount(), new WaitForAllGate(start.playerCount())));
        ButtonGame played = ButtonGame.of(game);
        Session session = new Session(this, seat, played, gate, EngineSettings.of(parts));
        return start.has(seat.player())
                ? new LockstepPeer(session, gate, played, start)
                : new Spectator(session, gate, played, start);
    }

    /**
     * A node that guesses missing inputs. A spectator gives no input and gains nothing by guessing, so it waits as in
     * lockstep.
     */
    public Node rollbackPeer(
            Seat seat, Game game, int maxPrediction, boolean timeSync, boolean selfTest, LockstepParts parts) {
        if (!start.has(seat.player())) {
            return peer(seat, game, parts);
        }
        ButtonGame played = ButtonGame.of(game);
        ButtonHistory history =
                ButtonHistory.of(parts.history(game, start, new Resimulator(played, start, maxPrediction, selfTest)));
        Session session = new Session(this, seat, played, history, EngineSettings.of(parts));
        return new RollbackPeer(session, history, new TimeSync(timeSync));
    }

    /** The relay, for a game that is not a mesh. */
    public Node relay() {
        return new Relay(this);
    }

    int lastFrame() {
        return inputCount + inputDelay;
    }

    /** How many frames a sender may have to keep. A late spectator needs the whole game. */
    int history() {
        return start.players().stream().allMatch(Player::present) ? WINDOW : lastFrame() + 1;
    }
}
