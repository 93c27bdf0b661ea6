package synclab.core.wire;

/** What some bytes of a message or a packet mean. */
public record Label(int offset, int length, String name, String value) {
    /** This label with its offset moved, for a message that starts {@code by} bytes into a packet. */
    public Label shifted(int by) {
        return new Label(offset + by, length, name, value);
    }
}
