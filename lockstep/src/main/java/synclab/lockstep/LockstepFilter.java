package synclab.lockstep;

import java.util.List;
import synclab.core.wire.HashReport;
import synclab.core.wire.Message.PeerUpdate;
import synclab.core.wire.Message.RelayUpdate;

/**
 * Rejects a message that decodes but cannot belong to this game. The engine uses a message's numbers as indexes, so
 * such a message is dropped whole, like a lost packet.
 *
 * <p>It cannot catch a plausible lie, such as a false hash. That shows as a desync.
 */
record LockstepFilter(LockstepSetup setup) {
    boolean admits(int sender, PeerUpdate update) {
        return isSeat(sender)
                && isAck(update.inputAck())
                && isAck(update.hashAck())
                && update.buttons().isWithin(setup.lastFrame())
                && update.hashes().isWithin(setup.lastFrame())
                && (setup.start().has(sender) || onlyAcknowledges(update));
    }

    boolean admits(RelayUpdate update) {
        return isAck(update.inputAck())
                && isAck(update.hashAck())
                && update.buttons().isWithin(setup.lastFrame())
                && update.hashes().isWithin(setup.lastFrame())
                && update.buttons().items().stream().allMatch(row -> row.size() == seats())
                && update.hashes().items().stream().allMatch(this::isRowOfReports);
    }

    /** A spectator may acknowledge, but may not send inputs or hashes. */
    private static boolean onlyAcknowledges(PeerUpdate update) {
        return update.buttons().items().isEmpty() && update.hashes().items().isEmpty();
    }

    private boolean isRowOfReports(List<HashReport> row) {
        return row.size() <= seats() && row.stream().allMatch(report -> isSeat(report.player()));
    }

    private boolean isAck(int frame) {
        return 0 <= frame && frame <= setup.lastFrame();
    }

    private boolean isSeat(int player) {
        return 1 <= player && player <= seats();
    }

    private int seats() {
        return setup.start().playerCount();
    }
}
