package synclab.lockstep;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import synclab.core.Host;
import synclab.core.Run;
import synclab.core.Shot;
import synclab.core.World;
import synclab.core.internal.CauseProbe;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.inputs.Admissions;
import synclab.core.internal.inputs.ButtonProbe;
import synclab.core.internal.recovery.RecoveryProbe;
import synclab.lockstep.internal.roster.PlayerRoster;

/** Tells a peer's probe what the peer did, for metrics and traces. Nothing here affects the game. */
final class PeerReports {
    private final int self;
    private final PlayerRoster roster;
    private final EngineGame game;
    /** The late players whose admission has yet to be reported. */
    private final List<Integer> unadmitted;

    private World confirmed;
    private int frameShown;

    PeerReports(int self, PlayerRoster roster, EngineGame game, World start, List<Integer> latecomers) {
        this.self = self;
        this.roster = roster;
        this.game = game;
        this.confirmed = start;
        this.unadmitted = new ArrayList<>(latecomers);
    }

    void inputGiven(Host host, int number, int input) {
        ButtonProbe.of(host.probe()).buttonsGiven(number, input);
    }

    /** The roster has just been offered these inputs. Before that it held the player's up to frame {@code held}. */
    void inputsRead(Host host, int player, int held, Run<Integer> inputs) {
        if (!unadmitted.isEmpty()) {
            reportAdmissions(host);
        }
        int nowHeld = player == self ? held : roster.heldThrough(player);
        if (nowHeld == held) {
            return;
        }
        if (!roster.isWaitingToJoin(player)) {
            int last = Math.min(nowHeld, inputs.last());
            for (int frame = Math.max(held, roster.emptyFramesOf(player)) + 1; frame <= last; frame++) {
                CauseProbe.of(host.probe()).inputRead(player, frame, Admissions.keysOf(inputs.get(frame)));
            }
        }
        host.probe().inputsReceived(player, nowHeld);
    }

    void confirmed(Host host, int frame, List<Integer> inputs, World world, long hash) {
        ButtonProbe.of(host.probe()).frameConfirmed(frame, inputs, world, hash);
        Optional<Shot> shot = game.shotIn(confirmed, inputs, world, self, frame - roster.emptyFramesOf(self));
        if (shot.isPresent()) {
            host.probe().shot(shot.get());
        }
        confirmed = world;
    }

    void repaired(World world) {
        confirmed = world;
    }

    /** A late player who has yet to enter holds nobody up: its place in a frame follows from the others' inputs. */
    void waited(Host host, int frame, List<Integer> missing) {
        host.probe()
                .waited(
                        frame,
                        unadmitted.isEmpty()
                                ? missing
                                : missing.stream()
                                        .filter(player -> !roster.isWaitingToJoin(player))
                                        .toList());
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

    private void reportAdmissions(Host host) {
        for (Iterator<Integer> each = unadmitted.iterator(); each.hasNext(); ) {
            int player = each.next();
            if (roster.joinedIn(player) > 0) {
                each.remove();
                RecoveryProbe.of(host.probe()).admitted(player, roster.joinedIn(player));
                CauseProbe.of(host.probe()).inputRead(player, roster.joinedIn(player), Admissions.entryOf(player));
            }
        }
    }
}
