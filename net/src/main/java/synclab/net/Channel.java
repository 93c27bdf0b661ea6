package synclab.net;

/**
 * How one of a connection's ten channels delivers, over UDP. The game uses channel 0.
 *
 * @param priority when the connection's own rate is limited, the highest goes first
 * @param capKbps 0 is no cap
 */
public record Channel(Mode mode, int priority, int capKbps) {
    public static final int COUNT = 10;
    public static final int GAME = 0;

    /** What a channel promises. */
    public enum Mode {
        /** Every message, once and in order. A lost one holds up those behind it, on this channel alone. */
        RELIABLE,
        /** Whatever arrives, as it arrives. */
        UNRELIABLE,
        /** Whatever arrives, unless something newer already has. */
        UNRELIABLE_ORDERED
    }

    /** The engines repeat what matters by themselves, so only the other channels are reliable. */
    public static Channel standard(int number) {
        return new Channel(number == GAME ? Mode.UNRELIABLE : Mode.RELIABLE, 0, 0);
    }
}
