package synclab.net.socket;

import java.io.Closeable;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.Arrays;

/** One UDP socket. Anyone may send it anything, so it reads into one fixed buffer and keeps nothing. */
public final class UdpPort implements Closeable {
    /** More than any packet of ours. A longer datagram is cut short, and so fails its length check. */
    private static final int MAX_DATAGRAM_BYTES = 2048;

    /** A poll stops after this many datagrams, so that a flood cannot keep the game from running. */
    private static final int MAX_PER_POLL = 256;

    private static final int QUEUE_BYTES = 1 << 20;

    /** Handles a datagram, and returns whether it came from someone in the game. */
    interface Handler {
        boolean handle(SocketAddress sender, byte[] datagram);
    }

    private final DatagramChannel channel;
    private final Selector selector;
    private final ByteBuffer buffer = ByteBuffer.allocate(MAX_DATAGRAM_BYTES);
    private long strangers;

    public UdpPort(InetSocketAddress address) throws IOException {
        channel = DatagramChannel.open(
                address.getAddress() instanceof Inet6Address
                        ? StandardProtocolFamily.INET6
                        : StandardProtocolFamily.INET);
        try {
            channel.setOption(StandardSocketOptions.SO_RCVBUF, QUEUE_BYTES)
                    .bind(address)
                    .configureBlocking(false);
            selector = Selector.open();
        } catch (IOException e) {
            channel.close();
            throw e;
        }
        channel.register(selector, SelectionKey.OP_READ);
    }

    public InetSocketAddress address() throws IOException {
        return (InetSocketAddress) channel.getLocalAddress();
    }

    /** How many datagrams were dropped for coming from nobody in the game. */
    public long strangers() {
        return strangers;
    }

    @Override
    public void close() throws IOException {
        selector.close();
        channel.close();
    }

    /** A datagram that cannot leave is lost like any other. */
    void send(SocketAddress to, byte[] datagram) {
        try {
            channel.send(ByteBuffer.wrap(datagram), to);
        } catch (IOException noRoute) {
            // The other end finds out by its timeout, if this goes on.
        }
    }

    /** Waits for a datagram, for up to that long. */
    void await(long millis) throws IOException {
        if (millis > 0) {
            selector.select(millis);
            selector.selectedKeys().clear();
        }
    }

    /** Hands over what has arrived. */
    void poll(Handler handler) throws IOException {
        for (int count = 0; count < MAX_PER_POLL; count++) {
            SocketAddress sender = channel.receive(buffer.clear());
            if (sender == null) {
                return;
            }
            strangers += handler.handle(sender, Arrays.copyOf(buffer.array(), buffer.position())) ? 0 : 1;
        }
    }
}
