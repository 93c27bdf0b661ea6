package synclab.net.socket;

import java.io.IOException;
import java.net.SocketAddress;
import java.util.HashMap;
import java.util.Map;
import synclab.net.Network;
import synclab.net.VirtualTime;

/**
 * Joins a simulated network to real ones. Virtual time follows the real clock, and a node in another
 * process is a socket address. Outgoing packets cross their simulated link first, which is how latency
 * and loss are added.
 */
public final class Bridge {
    /** A process that has fallen behind catches up in steps, and reads its socket in between. */
    private static final long MAX_STEP_MICROS = 50_000;

    private final Lobby lobby;
    private final VirtualTime time;
    private final Map<SocketAddress, Integer> addresses = new HashMap<>();
    private final long startNanos = System.nanoTime();

    /** Virtual time 0 is now. */
    public Bridge(Lobby lobby, VirtualTime time) {
        this.lobby = lobby;
        this.time = time;
    }

    /** A receiver to plug in for a node in another process. It forwards each datagram to that node's socket. */
    public Network.Receiver receiverFor(int address, SocketAddress socket) {
        addresses.put(socket, address);
        return (from, datagram) -> {
            lobby.port.send(socket, datagram);
            return false; // Only the other process knows whether it accepted the datagram.
        };
    }

    /** Waits for the next event or datagram, and runs whatever is due. */
    public void step(Network.Receiver local) throws IOException {
        long due = Math.min(time.nextMicros(), time.nowMicros() + MAX_STEP_MICROS);
        lobby.port.await((due - realMicros() + 999) / 1000);
        time.advanceTo(Math.min(realMicros(), time.nowMicros() + MAX_STEP_MICROS));
        lobby.port.poll((sender, datagram) -> {
            if (lobby.handle(sender, datagram)) {
                return true;
            }
            Integer from = addresses.get(sender);
            if (from != null) {
                local.receive(from, datagram);
            }
            return from != null;
        });
    }

    private long realMicros() {
        return (System.nanoTime() - startNanos) / 1000;
    }
}
