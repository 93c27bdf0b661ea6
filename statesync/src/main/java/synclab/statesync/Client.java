package synclab.statesync;

import synclab.core.Host;
import synclab.core.Node;
import synclab.core.internal.inputs.ButtonController;

/**
 * A state-sync client. It draws two moments in one picture: its own player in the predicted future, and everything else
 * in the confirmed past. Read {@link #onTick} and {@link #onMessage}, then {@link LocalPrediction} for the guessing and
 * {@link ReplayReconciler} for the repair.
 *
 * <p>Invariant: the confirmed tick never goes back, and no input is dropped. When the buffer of
 * unacknowledged inputs is full, the player is paused instead.
 */
final class Client implements Node {
    /** At 20 ticks a second, this covers a round trip or an outage of 12.8 seconds. */
    static final int MAX_PENDING_INPUTS = 256;

    private final ButtonController keys;
    private final ServerLink server;
    private final ButtonPredictor predictor;
    private final RemoteView view;
    private final ClientScreen screen;
    private int tick;

    Client(ButtonController keys, ServerLink server, ButtonPredictor predictor, RemoteView view, ClientScreen screen) {
        this.keys = keys;
        this.server = server;
        this.predictor = predictor;
        this.view = view;
        this.screen = screen;
    }

    @Override
    public void onTick(Host host) {
        tick++;
        if (!server.hasLeft()) {
            // 1. Place everything else where the snapshots had it a moment ago.
            RemoteView.Picture others = view.draw(tick);

            boolean paused = server.isFull();
            if (server.wantsInput() && !paused) {
                // 2. Read the key.
                int input = keys.buttons(server.nextInputNumber(), host.nowMicros(), screen.worldWith(others));

                // 3. Move at once, without waiting for the server.
                predictor.predict(host, input, server.confirmed());

                // 4. Send the key, in every packet until a snapshot acknowledges it.
                server.send(host, input, others.time());
            }

            // 5. Draw the predicted player among the others.
            screen.show(host, tick, others, paused);
        }
        server.endTick(host);
    }

    @Override
    public void onMessage(Host host, int from, byte[] message) {
        server.receive(host, from, message).ifPresent(snapshot -> {
            // 6. Keep the snapshot, to draw the others from.
            view.add(snapshot, tick + 1);

            // 7. Check the guess for the input that it acknowledges, and repair the present if that was wrong.
            predictor.onSnapshot(host, snapshot).ifPresent(screen::smooth);
        });
    }
}
