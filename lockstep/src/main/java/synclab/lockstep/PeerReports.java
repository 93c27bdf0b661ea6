package synclab.lockstep;

import java.util.List;
import synclab.core.Host;
import synclab.core.Run;
import synclab.core.World;
import synclab.core.internal.CauseProbe;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.inputs.ButtonProbe;

/** Tells a peer's probe what the peer did, for metrics and traces. Nothing here affects the game. */
final class PeerReports {
    private final int self;
    private final int inputDelay;
    private final PlayerRoster roster;
    private final EngineGame game;
    private World confirmed;
    private int frameShown;

    PeerReports(LockstepSetup setup, int self, PlayerRoster roster, EngineGame game) {
        this.self = self;
        this.inputDelay = setup.inputDelay();
        this.roster = roster;
        this.game = game;
        this.confirmed = setup.start();
    }

    void inputGiven(Host host, int number, int input) {
        ButtonProbe.of(host.probe()).buttonsGiven(number, input);
    }

    /** The roster has just been offered these inputs. Before that it held the player's up to frame {@code held}. */
    void inputsRead(Host host, int player, int held, Run<Integer> inputs) {
        if (player == self || roster.heldThrough(player) == held) {
            return;
        }
        for (int frame = held + 1; frame <= roster.heldThrough(player); frame++) {
            CauseProbe.of(host.probe()).inputRead(player, frame, inputs.get(frame));
        }
        host.probe().inputsReceived(player, roster.heldThrough(player));
    }

    void confirmed(Host host, int frame, List<Integer> inputs, World world, long hash) {
        ButtonProbe.of(host.probe()).frameConfirmed(frame, inputs, world, hash);
        game.shotIn(confirmed, inputs, world, self, frame - inputDelay).ifPresent(host.probe()::shot);
        confirmed = world;
    }

    void shown(Host host, int frame, World world) {
        long others = 0;
        for (int player = 1; player <= roster.size(); player++) {
            others += player == self ? 0 : roster.inputsHeld(player, frame);
        }
        host.probe().showing(roster.inputsHeld(self, frame), others);
        host.probe().stepped(frame, world);
        frameShown = frame;
    }

    int frameShown() {
        return frameShown;
    }
}
