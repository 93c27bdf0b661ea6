package synclab.ui.internal.packets;

import java.util.ArrayList;
import java.util.List;
import synclab.runner.Inspection;
import synclab.runner.TraceEvent;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.recording.FreezeLog;

/** What the inspector says of a packet's consequences, and what it offers to do about the packet. */
final class PacketAftermath {
    /** What the inspector's one button would do. */
    enum Offer {
        DROP,
        RESTORE,
        NOTHING
    }

    /** A relay's packet may freeze many players. Any more than this are only counted. */
    private static final int MOST_NAMED = 2;

    private PacketAftermath() {}

    /** A packet that the link loses anyway cannot be dropped. */
    static Offer offerFor(TraceEvent.Packet packet) {
        return switch (packet.fate()) {
            case DROPPED -> Offer.RESTORE;
            case LOST, QUEUE_FULL, NAT_DROPPED -> Offer.NOTHING;
            case DELIVERED, CORRUPTED, TAMPERED, REPLAYED -> Offer.DROP;
        };
    }

    /**
     * Says who froze for the packet, how often its data was repeated, and how many packets it held up. It never says
     * that nothing waited: a stall names one packet, though it may wait for several, and a lost snapshot or input is
     * missed without anyone freezing.
     */
    static String describe(List<FreezeLog.Freeze> freezes, Inspection inspection) {
        List<String> sentences = new ArrayList<>();
        freezes.stream()
                .limit(MOST_NAMED)
                .forEach(freeze -> sentences.add(
                        Messages.get("inspector.froze", freeze.player(), freeze.ticks(), freeze.millis())));
        if (freezes.size() > MOST_NAMED) {
            sentences.add(Messages.get("inspector.frozeToo", freezes.size() - MOST_NAMED));
        }
        sentences.add(Messages.get("inspector.repeats", inspection.resends().size()));
        if (!inspection.waiting().isEmpty()) {
            sentences.add(Messages.get("inspector.behind", inspection.waiting().size()));
        }
        return sentences.stream().reduce(Messages::sentences).orElseThrow();
    }
}
