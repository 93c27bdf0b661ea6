package synclab.ui.internal.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import synclab.net.Call;
import synclab.net.Fate;
import synclab.net.NetEvent;
import synclab.net.Procedure;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Engine;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.ui.internal.recording.Incident.Kind;

/** The network's incidents. In their messages {1} is the machine that it happened on, and {2} the other end. */
public final class NetIncidents {
    private NetIncidents() {}

    /** Connections and calls are always listed. What happens to single packets is listed only on a {@code watched} link. */
    static Optional<Incident> of(Engine engine, TraceEvent event, boolean watched) {
        if (event instanceof TraceEvent.Net net) {
            return Optional.ofNullable(ofSession(engine, net))
                    .or(() -> watched ? Optional.ofNullable(ofWire(engine, net)) : Optional.empty());
        } else if (watched && event instanceof TraceEvent.Fooled taken) {
            TraceEvent.Packet packet = taken.packet();
            return Optional.of(incident(engine, event, packet.node(), Kind.FOOLED, Messages.keyOf(packet.fate())));
        } else if (watched
                && event instanceof TraceEvent.Packet packet
                && (packet.fate() == Fate.DROPPED || packet.fate() == Fate.QUEUE_FULL)) {
            Kind kind = packet.fate() == Fate.DROPPED ? Kind.DROPPED : Kind.QUEUE_FULL;
            return Optional.of(incident(engine, event, packet.to(), kind, "", packet.bytes()));
        }
        return Optional.empty();
    }

    /** Such as "chat", in the user's language. */
    public static String nameOf(Procedure procedure) {
        return Messages.get("procedure." + Messages.keyOf(procedure));
    }

    private static @Nullable Incident ofSession(Engine engine, TraceEvent.Net net) {
        int peer = net.event().peer();
        if (net.event() instanceof NetEvent.Disconnected ended && ended.cause() != NetEvent.Cause.LEFT) {
            return incident(engine, net, peer, Kind.DOWN, Messages.keyOf(ended.cause()));
        } else if (net.event() instanceof NetEvent.Connected made) {
            return incident(engine, net, peer, Kind.UP, made.again() ? "again" : "");
        } else if (net.event() instanceof NetEvent.Called called && peer != net.node()) {
            Call call = called.call();
            String name = nameOf(call.procedure());
            if (!called.ran()) {
                return incident(engine, net, peer, Kind.FORBIDDEN, "", name);
            }
            Object argument = call.procedure() == Procedure.FILE
                    ? Units.bytes(call.argument().length())
                    : call.argument();
            return incident(engine, net, peer, Kind.CALL, Messages.keyOf(call.procedure()), name, argument);
        }
        return null;
    }

    private static @Nullable Incident ofWire(Engine engine, TraceEvent.Net net) {
        int peer = net.event().peer();
        if (net.event() instanceof NetEvent.Unblocked gap) {
            return incident(engine, net, peer, Kind.BLOCKED, "", gap.micros() / 1000, gap.packets());
        } else if (net.event() instanceof NetEvent.Resent resent) {
            return incident(engine, net, peer, Kind.RESEND, resent.early() ? Messages.keyOf(resent.trigger()) : "");
        } else if (net.event() instanceof NetEvent.Rejected rejected) {
            return rejected.flaw() == NetEvent.Flaw.CORRUPT
                    ? incident(engine, net, peer, Kind.CORRUPT, "")
                    : incident(engine, net, peer, Kind.REJECTED, Messages.keyOf(rejected.flaw()));
        } else if (net.event() instanceof NetEvent.Overflowed overflowed) {
            return incident(engine, net, peer, Kind.OVERFLOW, "", overflowed.channel());
        }
        return ofNat(engine, net);
    }

    private static @Nullable Incident ofNat(Engine engine, TraceEvent.Net net) {
        int peer = net.event().peer();
        if (net.event() instanceof NetEvent.Mapped mapped) {
            return incident(engine, net, peer, Kind.MAPPED, "", mapped.port());
        } else if (net.event() instanceof NetEvent.MappingExpired expired) {
            return incident(engine, net, peer, Kind.EXPIRED, "", expired.port());
        } else if (net.event() instanceof NetEvent.NatDropped dropped) {
            return incident(engine, net, peer, Kind.NAT_DROP, Messages.keyOf(dropped.rule()), dropped.port());
        } else if (net.event() instanceof NetEvent.Routed routed) {
            String route = Messages.keyOf(routed.route());
            return incident(engine, net, peer, Kind.ROUTE, route, Messages.get("nat.route." + route));
        }
        return null;
    }

    /** What happens on a server or a relay is shown with the player at the other end. */
    private static Incident incident(
            Engine engine, TraceEvent event, int peer, Kind kind, String variant, Object... more) {
        List<Object> details = new ArrayList<>(List.of(Units.machine(event.node(), false), Units.machine(peer, false)));
        details.addAll(List.of(more));
        int player = event.node() > 0 ? event.node() : peer;
        return new Incident(event.micros(), engine, kind, List.of(player), variant, details);
    }
}
