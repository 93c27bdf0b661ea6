package synclab.net.socket;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.SocketAddress;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import synclab.net.socket.LobbyMessage.Join;
import synclab.net.socket.LobbyMessage.Welcome;

/** Gives out seats, and the scenario a part at a time. It remembers nothing about anyone who has no seat. */
final class HostLobby extends Lobby {
    /** A guest who goes quiet before the game gives its seat back. */
    private static final long HOLD_NANOS = TimeUnit.SECONDS.toNanos(3);

    private record Guest(Remote remote, long nonce, long heardNanos, boolean ready) {}

    private final SecureRandom random = new SecureRandom();
    private final byte[] scenario;
    private final int seats;
    private final Map<SocketAddress, Guest> guests = new HashMap<>();
    private boolean started;
    private Optional<Remote> departed = Optional.empty();

    HostLobby(UdpPort port, String scenario, int seats) {
        super(port);
        this.scenario = scenario.getBytes(UTF_8);
        this.seats = seats;
    }

    @Override
    public Status poll() throws IOException {
        port.await(POLL_MILLIS);
        // While the host counts down, a guest who does not is already asking to connect. It is no stranger.
        port.poll((sender, datagram) -> handle(sender, datagram) || (started && guests.containsKey(sender)));
        guests.values().removeIf(guest -> !started && System.nanoTime() - guest.heardNanos() > HOLD_NANOS);
        started = remotes().size() == seats - 1;
        return started ? Status.GO : Status.WAITING;
    }

    @Override
    public int seat() {
        return HOST_SEAT;
    }

    @Override
    public String scenario() {
        return new String(scenario, UTF_8);
    }

    @Override
    public List<Remote> remotes() {
        return guests.values().stream()
                .filter(Guest::ready)
                .map(Guest::remote)
                .sorted(Comparator.comparingInt(Remote::seat))
                .toList();
    }

    @Override
    public void sayGoodbye() {
        guests.forEach((address, guest) -> refuse(address, guest.nonce(), Status.CLOSED));
    }

    @Override
    public Optional<Remote> departed() {
        return departed;
    }

    @Override
    boolean handle(SocketAddress sender, byte[] datagram) {
        if (!(LobbyMessage.read(datagram).orElse(null) instanceof Join join)) {
            return false;
        }
        Guest known = guests.get(sender);
        if (join.held() == LobbyMessage.LEAVING) {
            if (known == null || known.nonce() != join.nonce()) {
                return false;
            }
            release(known.remote());
            return true;
        }
        if (join.version() != LobbyMessage.VERSION || (known == null && guests.size() == seats - 1)) {
            Status refusal = join.version() == LobbyMessage.VERSION ? Status.FULL : Status.OTHER_VERSION;
            refuse(sender, join.nonce(), refusal);
            return false;
        }
        Remote remote = known == null ? new Remote(freeSeat(), sender, random.nextLong()) : known.remote();
        boolean ready = join.session() == remote.session() && join.held() == scenario.length;
        guests.put(
                sender, new Guest(remote, join.nonce(), System.nanoTime(), ready || (known != null && known.ready())));
        int offset = (int) Math.min(join.held(), scenario.length);
        byte[] part = Arrays.copyOfRange(scenario, offset, Math.min(scenario.length, offset + LobbyMessage.PART_BYTES));
        Status status = started ? Status.GO : Status.WAITING;
        port.send(
                sender,
                new Welcome(join.nonce(), status, remote.seat(), remote.session(), scenario.length, offset, part)
                        .toDatagram());
        return true;
    }

    /** Frees a leaving guest's seat or, if the game has begun, records that the guest has departed. */
    private void release(Remote guest) {
        if (started) {
            departed = departed.or(() -> Optional.of(guest));
        } else {
            guests.remove(guest.address());
        }
    }

    private void refuse(SocketAddress address, long nonce, Status why) {
        port.send(address, new Welcome(nonce, why, 0, 0, 0, 0, new byte[0]).toDatagram());
    }

    private int freeSeat() {
        return IntStream.rangeClosed(HOST_SEAT + 1, seats)
                .filter(seat -> guests.values().stream()
                        .noneMatch(guest -> guest.remote().seat() == seat))
                .findFirst()
                .orElseThrow();
    }
}
