package synclab.lockstep.internal.exchange;

import java.util.List;
import java.util.stream.IntStream;
import synclab.core.internal.inputs.Admissions;
import synclab.core.internal.recovery.RecoveryMessage;
import synclab.core.internal.recovery.RecoveryMessage.StatePiece;
import synclab.core.internal.recovery.RecoveryMessage.StateRequest;
import synclab.core.wire.HashReport;
import synclab.core.wire.Message.PeerUpdate;
import synclab.core.wire.Message.RelayUpdate;
import synclab.lockstep.internal.MatchPlan;

/**
 * Rejects a message that decodes but cannot belong to this game. The engine uses a message's numbers as indexes, so
 * such a message is dropped whole, like a lost packet.
 *
 * <p>It cannot catch a plausible lie, such as a false hash. That shows as a desync.
 */
public record LockstepFilter(MatchPlan plan) {
    /** A state of this many pieces would be some 40 MB. */
    private static final int MOST_PIECES = 1 << 16;

    public boolean admits(int sender, PeerUpdate update) {
        return isSeat(sender)
                && isAck(update.inputAck())
                && isAck(update.hashAck())
                && update.buttons().isWithin(plan.lastFrame())
                && update.hashes().isWithin(plan.lastFrame())
                && namesOnlyLatePlayers(update.buttons().items())
                && (plan.isFounder(sender) || plan.isLatePlayer(sender) || onlyAcknowledges(update));
    }

    public boolean admits(RelayUpdate update) {
        return isAck(update.inputAck())
                && isAck(update.hashAck())
                && update.buttons().isWithin(plan.lastFrame())
                && update.hashes().isWithin(plan.lastFrame())
                && update.buttons().items().stream().allMatch(row -> row.size() == seats() && namesOnlyLatePlayers(row))
                && update.hashes().items().stream().allMatch(this::isRowOfReports);
    }

    public boolean admits(RecoveryMessage message) {
        if (!isSeat(message.from()) || !isSeat(message.to()) || message.from() == message.to()) {
            return false;
        } else if (message instanceof StateRequest request) {
            return request.since() == 0
                    ? plan.latecomers().seats().contains(request.from())
                    : plan.resyncs() && isAck(request.since());
        } else if (message instanceof StatePiece piece) {
            return (plan.resyncs() || plan.latecomers().seats().contains(piece.to()))
                    && isAck(piece.frame())
                    && 0 <= piece.piece()
                    && piece.piece() < piece.pieces()
                    && piece.pieces() <= MOST_PIECES
                    && (piece.piece() > 0 || hasAttendance(piece));
        }
        return plan.isLatePlayer(message.from());
    }

    /** Only a late player can have joined, only a player can have left, and neither after the state's frame. */
    private boolean hasAttendance(StatePiece piece) {
        if (piece.joinedIn().size() != seats() || piece.leftIn().size() != seats()) {
            return false;
        }
        return IntStream.rangeClosed(1, seats()).allMatch(seat -> {
            int joined = piece.joinedIn().get(seat - 1);
            int left = piece.leftIn().get(seat - 1);
            return Math.max(joined, left) <= piece.frame()
                    && (joined == 0 || (plan.isLatePlayer(seat) && plan.mayEnterIn(joined)))
                    && (left == 0 || (left > joined && (joined > 0 || plan.isFounder(seat))));
        });
    }

    private boolean namesOnlyLatePlayers(List<Integer> inputs) {
        for (int index = 0; index < inputs.size(); index++) {
            int named = Admissions.named(inputs.get(index));
            if (named != 0 && !plan.isLatePlayer(named)) {
                return false;
            }
        }
        return true;
    }

    /** A spectator may acknowledge, but may not send inputs or hashes. */
    private static boolean onlyAcknowledges(PeerUpdate update) {
        return update.buttons().items().isEmpty() && update.hashes().items().isEmpty();
    }

    private boolean isRowOfReports(List<HashReport> row) {
        return row.size() <= seats() && row.stream().allMatch(report -> isSeat(report.player()));
    }

    private boolean isAck(int frame) {
        return 0 <= frame && frame <= plan.lastFrame();
    }

    private boolean isSeat(int player) {
        return 1 <= player && player <= seats();
    }

    private int seats() {
        return plan.seats();
    }
}
