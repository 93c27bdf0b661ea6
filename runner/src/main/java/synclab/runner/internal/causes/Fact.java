package synclab.runner.internal.causes;

import java.util.Locale;
import java.util.Optional;
import synclab.core.Input;
import synclab.core.internal.inputs.GridInputs;
import synclab.net.PacketId;
import synclab.runner.TraceEvent;

/** The numbers that a {@link TraceEvent.Cause} can have. */
public enum Fact {
    /** Whose input it is about. A relay's packet holds everyone's, and then this is left out. */
    PLAYER,
    /** The frame of a peer's input. */
    FRAME,
    /** The number of a client's input. */
    NUMBER,
    /** In place of {@link #NUMBER}, when what is missing is the snapshot that acknowledges that input. */
    ACK,
    /** The other player who is to blame, such as one who was in the way or who forged the input. */
    OTHER,
    TRIP_MS,
    USUAL_MS,
    /** How long a trip may take without causing a stall. */
    COVERED_MS,
    /** How many of the frames that {@link #COVERED_MS} stands for are guessed ones, under rollback. */
    GUESSED_FRAMES,
    /** Whom the trip goes by way of: 0 for a relay, or the hosting player. */
    VIA,
    /** The player whose uplink held the packet up or dropped it, under the access model. */
    UPLINK,
    /** Likewise, for a downlink. */
    DOWNLINK,
    /** How far one move goes, in thousandths of a cell. */
    CLIENT_STEP,
    SERVER_STEP,
    /** How many moves added to the error. */
    MOVES,
    /** By how many ticks a client's lead grew. It is negative if it shrank. */
    TICKS,

    /** An {@link Input}, by the code of its letter. Any other packed buttons are given negated. */
    GUESSED,
    ACTUAL,
    PACKET_FROM,
    PACKET_TO,
    PACKET_MS,
    PACKET_INDEX;

    private final String key = name().toLowerCase(Locale.ROOT);

    /** The name in a trace. */
    public String key() {
        return key;
    }

    public boolean isIn(TraceEvent.Cause cause) {
        return cause.facts().containsKey(key);
    }

    /** The value, or 0 if the cause has no such fact. */
    public long in(TraceEvent.Cause cause) {
        return cause.facts().getOrDefault(key, 0L);
    }

    /** The packed buttons of {@link #GUESSED} or {@link #ACTUAL}. There are none if the cause has no such fact. */
    public int buttonsIn(TraceEvent.Cause cause) {
        return buttonsOf(in(cause));
    }

    public static int buttonsOf(long value) {
        return value < 0
                ? (int) -value
                : GridInputs.pack(Input.ofLetter((char) value).orElse(Input.STAY));
    }

    static long valueOfButtons(int buttons) {
        return GridInputs.isPlain(buttons) ? GridInputs.nearest(buttons).letter() : -buttons;
    }

    /** Whether the fact of this name is an input. */
    public static boolean isInput(String key) {
        return key.equals(GUESSED.key) || key.equals(ACTUAL.key);
    }

    public static Optional<PacketId> packetOf(TraceEvent.Cause cause) {
        return PACKET_MS.isIn(cause)
                ? Optional.of(
                        new PacketId((int) PACKET_FROM.in(cause), (int) PACKET_TO.in(cause), PACKET_MS.in(cause), (int)
                                PACKET_INDEX.in(cause)))
                : Optional.empty();
    }
}
