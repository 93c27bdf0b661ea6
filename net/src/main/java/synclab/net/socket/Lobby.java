package synclab.net.socket;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.List;
import java.util.Optional;
import synclab.core.HostingPlayer;

/** Brings a host and its guests to the point where each knows the scenario, its seat and its session. */
public abstract sealed class Lobby permits HostLobby, GuestLobby {
    static final int HOST_SEAT = HostingPlayer.ADDRESS;

    /** The longest that {@link #poll} waits. */
    static final long POLL_MILLIS = 50;

    /** What {@link #poll} has found. */
    public enum Status {
        WAITING,
        GO,
        /** Every seat is taken. */
        FULL,
        OTHER_VERSION,
        /** The host has not answered yet, or has stopped answering. */
        SILENT,
        /** The host has left. */
        CLOSED
    }

    /** Another process in the game. A guest knows only the host, as seat 1. */
    public record Remote(int seat, SocketAddress address, long session) {}

    final UdpPort port;

    Lobby(UdpPort port) {
        this.port = port;
    }

    /** The host takes seat 1, and gives the others out in order of arrival. */
    public static Lobby host(UdpPort port, String scenario, int seats) {
        return new HostLobby(port, scenario, seats);
    }

    public static Lobby guest(UdpPort port, InetSocketAddress host) {
        return new GuestLobby(port, host);
    }

    /** Waits briefly for datagrams, handles them, and returns the status. */
    public abstract Status poll() throws IOException;

    public abstract int seat();

    public abstract String scenario();

    public abstract List<Remote> remotes();

    /**
     * Tells the other processes that this one is leaving. It goes straight to the socket, so it needs no handshake and
     * no simulated loss applies.
     */
    public abstract void sayGoodbye();

    /** The first process that said goodbye after the game began. */
    public abstract Optional<Remote> departed();

    /**
     * Handles a datagram, and returns whether it was a valid lobby message. One may still come after the game has
     * begun.
     */
    abstract boolean handle(SocketAddress sender, byte[] datagram);
}
