package synclab.net.internal.codec;

import static synclab.net.internal.codec.Field.hash;
import static synclab.net.internal.codec.Field.listOf;
import static synclab.net.internal.codec.Field.message;
import static synclab.net.internal.codec.Field.number;
import static synclab.net.internal.codec.Field.text;

/** The messages of {@code synclab.proto}, field for field. JSON uses the same names. */
final class Schema {
    static final Field ROOT = message(
            "message",
            message(
                    "peer_update",
                    number("input_ack"),
                    number("first_frame"),
                    text("inputs"),
                    number("hash_ack"),
                    number("first_hash"),
                    listOf(hash("hashes"))),
            message(
                    "client_inputs",
                    number("player"),
                    number("snapshot_ack"),
                    number("first_command"),
                    listOf(message(
                            "commands",
                            text("input"),
                            message("claim", number("x"), number("y")),
                            message("aim", number("from_tick"), number("to_tick"), number("permille"))))),
            message(
                    "snapshot",
                    number("tick"),
                    number("ack"),
                    number("baseline"),
                    listOf(message("changed", number("id"), number("x"), number("y"), number("score"), number("hits"))),
                    listOf(number("removed")),
                    number("over")),
            message(
                    "relay_update",
                    number("input_ack"),
                    number("first_frame"),
                    listOf(text("frames")),
                    number("hash_ack"),
                    number("first_hash"),
                    listOf(message("hashes", listOf(message("reports", number("player"), hash("hash")))))));

    private Schema() {}
}
