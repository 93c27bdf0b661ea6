package synclab.lockstep.internal.recovery;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import synclab.core.internal.inputs.Admissions;
import synclab.core.internal.inputs.GridInputs;
import synclab.core.internal.recovery.RecoveryMessage.JoinRequest;
import synclab.lockstep.internal.MatchPlan;
import synclab.lockstep.internal.roster.PlayerRoster;

/**
 * Gets a late player announced. The latecomer asks the lowest-numbered player, who names it in its next input. It
 * repeats the request until it is admitted, so another player takes over if that one leaves first.
 */
final class JoinRequests {
    private static final long RETRY_MICROS = 250_000;

    private final MatchPlan plan;
    private final int self;
    private final PlayerRoster roster;
    private final Set<Integer> everAsked = new TreeSet<>();
    private final Queue<Integer> toAnnounce = new ArrayDeque<>();
    private long nextAskMicros;

    JoinRequests(MatchPlan plan, int self, PlayerRoster roster) {
        this.plan = plan;
        this.self = self;
        this.roster = roster;
    }

    /** The request that is due from this peer, which has caught up to that frame. */
    Optional<JoinRequest> ask(long nowMicros, int frame) {
        if (nowMicros < nextAskMicros || !roster.isWaitingToJoin(self) || !plan.mayEnterIn(frame + 1)) {
            return Optional.empty();
        }
        nextAskMicros = nowMicros + RETRY_MICROS;
        return IntStream.rangeClosed(1, roster.size())
                .filter(roster::isPlaying)
                .mapToObj(player -> new JoinRequest(self, player))
                .findFirst();
    }

    void receive(JoinRequest request) {
        if (everAsked.add(request.from())) {
            toAnnounce.add(request.from());
        }
    }

    /** This peer's input for a frame, with the next latecomer named in it if one is waiting. */
    int announceIn(int frame, int input) {
        return toAnnounce.isEmpty() || input == GridInputs.LEAVE || !plan.mayEnterIn(frame)
                ? input
                : Admissions.naming(toAnnounce.remove(), input);
    }
}
