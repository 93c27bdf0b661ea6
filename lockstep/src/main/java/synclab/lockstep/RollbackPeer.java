package synclab.lockstep;

import java.util.Optional;
import synclab.core.Host;
import synclab.core.Node;
import synclab.lockstep.ButtonHistory.RunFrame;

/**
 * Rollback: lockstep that does not wait. It runs each frame on a guess at the missing inputs, and goes back to run it
 * again if the guess was wrong. Read {@link #onTick}, then {@link Resimulator} for the guessing and going back, and
 * {@link Session} for the sending and comparing.
 *
 * <p>Invariant: it is never more than {@code max_prediction} frames past the last one with no guessed input, and only
 * frames with no guessed input are hashed. Cost: the other players jump when they change direction.
 */
final class RollbackPeer implements Node {
    private final Session session;
    private final ButtonHistory history;
    private final TimeSync timeSync;

    RollbackPeer(Session session, ButtonHistory history, TimeSync timeSync) {
        this.session = session;
        this.history = history;
        this.timeSync = timeSync;
        session.onResync(history::replaceConfirmed);
    }

    /** The others' inputs go into the history, where they take the place of guesses. */
    @Override
    public void onMessage(Host host, int from, byte[] message) {
        session.receive(host, from, message);
    }

    @Override
    public void onTick(Host host) {
        if (!session.hasLeft()) {
            // 1. If an input has shown a guess to be wrong, go back to that frame and run forward again.
            history.repair(host, session.lastFrame());

            // 2. If this peer is well ahead of the others, sit this tick out.
            int next = history.framesRun() + 1;
            boolean due = next <= session.lastFrame() && !timeSync.sitsOut(host, session.lead());

            if (due && session.beginFrame(host, next)) {
                // 3. Read the key, and send it.
                while (session.isKeyDue()) {
                    session.send(host, session.readKey(host, history.present()));
                }

                // 4. Step the game, guessing whichever inputs are missing.
                history.tryAdvance(host);
            }

            // 5. Compare the frames that no longer rest on a guess.
            compareConfirmedFrames(host);

            session.show(host, history.framesRun(), history.present());
            if (due && history.framesRun() < next) {
                session.waitFor(host, next, history.missing());
            }
        }
        session.endTick(host);
    }

    private void compareConfirmedFrames(Host host) {
        while (session.hasRoom()) {
            Optional<RunFrame> confirmed = history.takeConfirmedFrame();
            if (confirmed.isEmpty()) {
                return;
            }
            RunFrame run = confirmed.get();
            session.compare(host, run.frame(), run.inputs(), run.world());
        }
    }
}
