package synclab.net.internal.connection;

import org.jspecify.annotations.Nullable;
import synclab.core.wire.ByteReader;
import synclab.net.Call;
import synclab.net.NetEvent;
import synclab.net.Procedure;
import synclab.net.Station;
import synclab.net.internal.packet.CallFormat;

/**
 * Runs a {@link Procedure} on every other machine. These are events, not state: nothing repeats them, so they need a
 * reliable channel.
 *
 * <p>Invariant: the receiver checks who may call what, and takes the caller's identity from the connection, not from
 * the message. A check on the caller's side would be the first thing that a cheat removes.
 */
public final class RemoteCalls {
    private final Endpoint endpoint;
    private final Station station;
    private @Nullable Call start;
    private int startChannel;

    public RemoteCalls(Endpoint endpoint, Station station) {
        this.endpoint = endpoint;
        this.station = station;
    }

    public boolean hasMatchStarted() {
        return start != null;
    }

    public void call(int channel, Call call) {
        if (call.procedure() != Procedure.FILE && isAllowed(call)) {
            run(channel, call);
        }
        sendToOthers(channel, call);
    }

    public void receive(int from, int channel, byte[] message) {
        Call claimed = CallFormat.read(new ByteReader(message));
        // Only the hub of a star may pass on a call in someone else's name.
        boolean passedOn = station.star() && from == station.authority();
        Call call = passedOn ? claimed : new Call(claimed.procedure(), from, claimed.number(), claimed.argument());
        if (!isAllowed(call)) {
            endpoint.events.accept(new NetEvent.Called(call, false));
            return;
        }
        run(channel, call);
        if (station.star() && isAuthority()) {
            sendToOthers(channel, call);
        }
    }

    /**
     * Other calls are lost with their connection, but a peer that connects late must still learn that the match has
     * started.
     */
    public void onOpen(int peer) {
        if (start != null && isAuthority()) {
            endpoint.send(peer, startChannel, CallFormat.toBytes(start));
        }
    }

    private void run(int channel, Call call) {
        if (call.procedure() == Procedure.MATCH_START) {
            if (start != null) {
                return;
            }
            start = call;
            startChannel = channel;
        }
        endpoint.events.accept(new NetEvent.Called(call, true));
    }

    private void sendToOthers(int channel, Call call) {
        byte[] message = CallFormat.toBytes(call);
        for (int peer : endpoint.peers()) {
            if (peer != call.caller()) {
                endpoint.send(peer, channel, message);
            }
        }
    }

    private boolean isAllowed(Call call) {
        return switch (call.procedure()) {
            case CHAT, FILE, DONE -> true;
            case MATCH_START, MATCH_END -> call.caller() == station.authority();
        };
    }

    private boolean isAuthority() {
        return station.address() == station.authority();
    }
}
