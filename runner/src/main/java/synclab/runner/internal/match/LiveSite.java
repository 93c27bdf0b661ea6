package synclab.runner.internal.match;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import synclab.core.HostingPlayer;
import synclab.net.Call;
import synclab.net.Channel;
import synclab.net.NetEvent;
import synclab.net.Procedure;
import synclab.net.socket.Lobby;
import synclab.runner.internal.setup.Layout;
import synclab.runner.internal.setup.Site;
import synclab.runner.scenario.Scenario;

/**
 * The site of a real game, whose machines run in several processes. It follows the remote calls that start and end
 * the match. The authority starts it once everyone has connected. Each player says when it is done, but keeps sending until the authority ends the match: its last packet
 * may have been lost, and someone may still be waiting for it.
 */
public final class LiveSite implements Site {
    /** The channel for starting and ending the match. It is reliable by default, and scenarios seldom use it. */
    public static final int CHANNEL = Channel.COUNT - 1;

    private final int seat;
    private final int seats;
    private final int authority;
    private final Map<Integer, Long> sessions = new TreeMap<>();
    private final Set<Integer> connected = new TreeSet<>();
    private final Set<Integer> gone = new TreeSet<>();
    private final Set<Integer> done = new TreeSet<>();
    private boolean started;
    private OptionalInt lastMoment = OptionalInt.empty();
    private Optional<NetEvent.Disconnected> loss = Optional.empty();

    public LiveSite(Scenario scenario, Lobby lobby) {
        this.seat = lobby.seat();
        this.seats = scenario.cast().size();
        this.authority = Layout.of(scenario).authority();
        lobby.remotes().forEach(remote -> sessions.put(addressOf(remote), remote.session()));
    }

    /** A guest talks only to the authority, which runs in the host's process. */
    public int addressOf(Lobby.Remote remote) {
        return isHost() ? remote.seat() : authority;
    }

    public boolean isHost() {
        return seat == HostingPlayer.ADDRESS;
    }

    /** The machine here that the other processes talk to. */
    public int gateway() {
        return isHost() ? authority : seat;
    }

    public List<Integer> unconnected() {
        return sessions.keySet().stream()
                .filter(peer -> !connected.contains(peer))
                .toList();
    }

    public boolean hasStarted() {
        return started;
    }

    public boolean isEveryoneDone() {
        return done.size() == seats;
    }

    public boolean hasGone(int peer) {
        return gone.contains(peer);
    }

    public boolean hasEveryoneGone() {
        return gone.size() == sessions.size();
    }

    /** Once the match has ended: the tick or frame that every picture must reach. */
    public OptionalInt lastMoment() {
        return lastMoment;
    }

    /** The first connection that ended. The host ignores those that end after the match has. */
    public Optional<NetEvent.Disconnected> loss() {
        return loss;
    }

    @Override
    public boolean isHere(int address) {
        return address == seat || address == gateway();
    }

    @Override
    public OptionalLong sessionWith(int peer) {
        Long session = sessions.get(peer);
        return session == null ? OptionalLong.empty() : OptionalLong.of(session);
    }

    @Override
    public boolean waitsForStart() {
        return true;
    }

    @Override
    public void onEvent(int address, NetEvent event) {
        if (address != gateway()) {
            return;
        }
        if (event instanceof NetEvent.Connected) {
            connected.add(event.peer());
        } else if (event instanceof NetEvent.Disconnected ended && sessions.containsKey(ended.peer())) {
            gone.add(ended.peer());
            loss = loss.or(() -> Optional.of(ended).filter(unused -> !isHost() || lastMoment.isEmpty()));
        } else if (event instanceof NetEvent.Called called && called.ran()) {
            Call call = called.call();
            started |= call.procedure() == Procedure.MATCH_START;
            if (call.procedure() == Procedure.DONE) {
                done.add(call.caller());
            } else if (call.procedure() == Procedure.MATCH_END) {
                lastMoment = OptionalInt.of(call.number());
            }
        }
    }
}
