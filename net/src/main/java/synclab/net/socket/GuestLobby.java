package synclab.net.socket;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import synclab.net.socket.LobbyMessage.Join;
import synclab.net.socket.LobbyMessage.Welcome;

/** Asks a host for a seat and the scenario, and keeps asking until it is told to go. */
final class GuestLobby extends Lobby {
    private static final int MAX_SCENARIO_BYTES = 2 << 20;
    private static final long SILENT_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long ASK_NANOS = TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS);

    private final InetSocketAddress host;
    private final long nonce = new SecureRandom().nextLong();
    private final ByteArrayOutputStream scenario = new ByteArrayOutputStream();
    private Status status = Status.SILENT;
    private long heardNanos;
    private long askAtNanos = System.nanoTime();
    private int seat;
    private long session;
    private boolean hostHasLeft;

    GuestLobby(UdpPort port, InetSocketAddress host) {
        super(port);
        this.host = host;
    }

    @Override
    public Status poll() throws IOException {
        if (System.nanoTime() - askAtNanos >= 0) {
            port.send(host, new Join(LobbyMessage.VERSION, nonce, session, scenario.size()).toDatagram());
            askAtNanos = System.nanoTime() + ASK_NANOS;
        }
        port.await(POLL_MILLIS);
        port.poll(this::handle);
        return status == Status.WAITING && System.nanoTime() - heardNanos > SILENT_NANOS ? Status.SILENT : status;
    }

    @Override
    public int seat() {
        return seat;
    }

    @Override
    public String scenario() {
        return scenario.toString(UTF_8);
    }

    @Override
    public List<Remote> remotes() {
        return List.of(new Remote(HOST_SEAT, host, session));
    }

    @Override
    public void sayGoodbye() {
        port.send(host, new Join(LobbyMessage.VERSION, nonce, session, LobbyMessage.LEAVING).toDatagram());
    }

    @Override
    public Optional<Remote> departed() {
        return hostHasLeft ? Optional.of(remotes().get(0)) : Optional.empty();
    }

    @Override
    boolean handle(SocketAddress sender, byte[] datagram) {
        if (!sender.equals(host)
                || !(LobbyMessage.read(datagram).orElse(null) instanceof Welcome welcome)
                || welcome.nonce() != nonce) {
            return false;
        }
        if (status != Status.GO && welcome.size() <= MAX_SCENARIO_BYTES) {
            acceptWelcome(welcome);
        }
        hostHasLeft |= welcome.status() == Status.CLOSED;
        return true;
    }

    private void acceptWelcome(Welcome welcome) {
        if (welcome.session() != session) {
            scenario.reset(); // The host may have been started again, with another scenario.
        }
        heardNanos = System.nanoTime();
        seat = welcome.seat();
        session = welcome.session();
        if (welcome.offset() == scenario.size() && welcome.offset() + welcome.part().length <= welcome.size()) {
            scenario.writeBytes(welcome.part());
            askAtNanos = welcome.part().length > 0 ? heardNanos : askAtNanos;
        }
        status = welcome.status() == Status.GO && scenario.size() < welcome.size() ? Status.WAITING : welcome.status();
    }
}
