package synclab.core.wire;

/** Thrown by a decoder when the bytes are not a valid message. */
public final class MalformedMessage extends RuntimeException {
    public MalformedMessage(String reason) {
        // No stack trace: anyone on the network can cause one of these, so it must be cheap.
        super(reason, null, false, false);
    }
}
