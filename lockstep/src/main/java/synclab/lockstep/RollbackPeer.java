package synclab.lockstep;

import java.util.Optional;
import synclab.core.Host;
import synclab.core.Node;

/**
 * Lockstep that does not wait: it runs each frame on a guess at the missing inputs, and goes back to
 * run it again if the guess was wrong.
 *
 * <p>Invariant: it is never more than {@code max_prediction} frames past the last one with no guessed input, and only
 * frames with no guessed input are hashed. Its {@link History} enforces both. Cost: the other players jump when they
 * change direction.
 */
final class RollbackPeer implements Node {
    private final Session session;
    private final History history;
    private final Pacer pacer;

    RollbackPeer(Session session, History history, Pacer pacer) {
        this.session = session;
        this.history = history;
        this.pacer = pacer;
    }

    @Override
    public void onMessage(Host host, int from, byte[] message) {
        session.receive(host, from, message);
    }

    @Override
    public void onTick(Host host) {
        if (!session.hasLeft()) {
            play(host);
        }
        session.endTick(host);
    }

    private void play(Host host) {
        history.repair(host, session.lastFrame());
        boolean hasFramesLeft = history.framesRun() < session.lastFrame();
        boolean stalled = false;
        if (hasFramesLeft && pacer.shouldSkip(session.lead())) {
            host.probe().slowed(session.lead());
        } else if (hasFramesLeft) {
            stalled = !tryNextFrame(host);
        }
        confirm(host);
        session.show(host, history.framesRun(), history.present());
        if (stalled) {
            host.probe().waited(history.framesRun() + 1, history.missing());
        }
    }

    private boolean tryNextFrame(Host host) {
        if (!session.hasRoom()) {
            return false;
        }
        session.prepare(host, history.framesRun() + 1, history.present());
        return history.tryAdvance(host);
    }

    private void confirm(Host host) {
        while (session.hasRoom()) {
            Optional<History.Saved> next = history.takeConfirmed();
            if (next.isEmpty()) {
                return;
            }
            session.confirm(
                    host, next.get().frame(), next.get().inputs(), next.get().world());
        }
    }
}
