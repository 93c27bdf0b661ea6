package synclab.lockstep;

import java.util.function.Consumer;
import synclab.core.Seat;
import synclab.core.internal.EngineSettings;
import synclab.core.internal.engine.EngineGame;
import synclab.lockstep.internal.ButtonGame;
import synclab.lockstep.internal.MatchPlan;
import synclab.lockstep.internal.recovery.AdmittingGame;
import synclab.lockstep.internal.recovery.StatePacker;
import synclab.lockstep.internal.roster.Attendance;

/**
 * What one peer is built from.
 *
 * @param game runs the frames, with any fault or cheat that this peer has
 * @param rules the same game without those, which packs states and judges shots
 * @param takeOver is told if this peer becomes the host, with who had joined and left by the old host's last frame
 */
record PeerKit(MatchPlan plan, Seat seat, ButtonGame game, EngineGame rules, Consumer<Attendance> takeOver) {
    static PeerKit of(MatchPlan plan, Seat seat, Game game, LockstepParts parts, Consumer<Attendance> takeOver) {
        EngineGame rules =
                EngineSettings.of(parts).gameAt(seat.player(), seat.rules()).at(0);
        ButtonGame played = ButtonGame.of(game);
        return new PeerKit(
                plan,
                seat,
                plan.latecomers().seats().isEmpty() ? played : new AdmittingGame(played, rules, plan.latecomers()),
                rules,
                takeOver);
    }

    int self() {
        return seat.player();
    }

    boolean isLate() {
        return plan.latecomers().seats().contains(self());
    }

    StatePacker packer() {
        return new StatePacker(plan, rules);
    }
}
