package synclab.ui.internal.recording;

import synclab.net.Fate;
import synclab.stage.internal.messages.Messages;

/** What a packet is for. Each has a stroke or a symbol of its own in the timeline. */
public enum PacketKind {
    DATA(""),
    ACK(""),
    RESEND("↻"),
    HEARTBEAT("♥"),
    CALL("●"),
    HANDSHAKE("◇"),
    RENDEZVOUS("?"),
    PUNCH("✱");

    public final String symbol;

    PacketKind(String symbol) {
        this.symbol = symbol;
    }

    /** Returns the timeline's symbol for what happened to a packet on its way. */
    public static String symbolOf(Fate fate) {
        return switch (fate) {
            case DELIVERED -> "";
            case LOST -> "✕";
            case QUEUE_FULL -> "▼";
            case DROPPED -> "✂";
            case CORRUPTED -> "↯";
            case TAMPERED -> "✎";
            case REPLAYED -> "×2";
            case NAT_DROPPED -> "⊠";
        };
    }

    public static String nameOf(Fate fate) {
        return Messages.get("packet.fate." + Messages.keyOf(fate));
    }

    public String label() {
        return Messages.get("packet.kind." + Messages.keyOf(this));
    }
}
