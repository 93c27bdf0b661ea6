package synclab.statesync;

import java.util.List;
import java.util.Optional;
import synclab.core.Correction;
import synclab.core.Drawing;
import synclab.core.Host;
import synclab.core.Node;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.engine.Things;
import synclab.statesync.internal.AutoDelay;

/** Puts what a client predicts into its picture of the others, and tells the probe what is on the screen. */
final class ClientScreen {
    private final int player;
    private final boolean plays;
    private final EngineGame game;
    private final ServerLink server;
    private final ButtonPredictor predictor;
    private final Smoother smoother;
    private final Optional<AutoDelay> autoDelay;
    private Player lastShown = Player.ABSENT;

    ClientScreen(
            int player,
            boolean plays,
            EngineGame game,
            ServerLink server,
            ButtonPredictor predictor,
            Smoother smoother,
            Optional<AutoDelay> autoDelay) {
        this.player = player;
        this.plays = plays;
        this.game = game;
        this.server = server;
        this.predictor = predictor;
        this.smoother = smoother;
        this.autoDelay = autoDelay;
    }

    /** Once the game is over, the inputs still pending will never be applied, so nothing is predicted. */
    World worldWith(RemoteView.Picture others) {
        predictor.sees(others);
        return plays && !server.isOver()
                ? predictor.drawOver(others.world(), server.confirmed(), player)
                : others.world().withPlayer(player, server.confirmed().player(player));
    }

    void smooth(Correction correction) {
        smoother.absorb(correction);
    }

    void show(Host host, int tick, RemoteView.Picture others, boolean paused) {
        if (autoDelay.isPresent()) {
            autoDelay.get().report(host.probe());
        }
        World world = worldWith(others);
        if (Things.wasPutElsewhere(lastShown, world.player(player))) {
            smoother.skipToEnd();
        }
        lastShown = world.player(player);
        Position drawn = smoother.draw(lastShown.position(), game);
        Confirmed basis = others.basis();
        host.probe()
                .drew(new Drawing(
                        basis.tick(),
                        basis.ack(),
                        others.bufferedMicros(),
                        others.starved(),
                        drawn,
                        smoother.lastJump()));
        host.probe().stepped(tick, world);
        if (paused) {
            host.probe().waited(tick, List.of(Node.SERVER));
        }
    }
}
