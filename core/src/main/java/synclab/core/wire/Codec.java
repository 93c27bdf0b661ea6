package synclab.core.wire;

import java.util.List;
import java.util.Optional;

/** Turns messages into bytes and back. */
public interface Codec {
    Codec BINARY = new BinaryCodec();

    byte[] encode(Message message);

    /** Empty if the bytes are not a whole, well-formed message. */
    Optional<Message> decode(byte[] bytes);

    /** Labels the fields of a message for the packet inspector, stopping where the bytes are malformed. */
    List<Label> describe(byte[] bytes);
}
