package synclab.ui.internal.recording;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import synclab.core.HostingPlayer;
import synclab.core.Input;
import synclab.core.Node;
import synclab.core.World;
import synclab.net.internal.link.LinkPlan;
import synclab.runner.Parts;
import synclab.runner.Simulation;
import synclab.runner.TraceEvent;
import synclab.runner.internal.recovery.RecoveryEvents;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.internal.setup.Layout;
import synclab.runner.internal.setup.Timetable;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;
import synclab.stage.internal.recording.MachineRecord;
import synclab.stage.internal.things.Playfield;
import synclab.stage.internal.tracks.EventSeries;
import synclab.stage.internal.tracks.NodeTrack;
import synclab.stage.internal.tracks.ThingBudget;
import synclab.stage.internal.viewing.WatchList;

/** One engine's run: the whole trace of the watched nodes, and the incidents and traffic of all of them. */
public final class Recording {
    private final Scenario scenario;
    private final Engine engine;
    private final Optional<FaultyParts> labFault;
    private final Playfield field;
    private final List<Values> cast;
    private final List<Integer> watched;
    private final int subject;
    private final OptionalInt hub;
    /** By the moment at which it took over. */
    private final NavigableMap<Long, Integer> newHosts = new TreeMap<>();

    private final List<Integer> lanes;
    private final Map<Integer, NodeTrack> tracks = new HashMap<>();
    private final Map<Integer, Long> leftMicros = new HashMap<>();
    private final EventSeries<TraceEvent.Packet> packets = new EventSeries<>();
    private final ThingBudget things = new ThingBudget();
    private final HashLog hashes = new HashLog();
    private final PeerWorlds worlds = new PeerWorlds(hashes);
    private final LinkPlan links;
    private final TrafficLog traffic;
    private final WireLog wire;
    private final NatHistory nats;
    private final IncidentLog incidents;
    private final FreezeLog freezes;
    private final Simulation simulation;
    private TraceEvent.@Nullable Diagnosed diagnosed;
    private int mostInputs;

    public Recording(Scenario scenario, Parts parts, WatchList watchList) {
        this.scenario = scenario;
        this.engine = scenario.get(Settings.ENGINE);
        this.labFault = parts instanceof FaultyParts faulty && faulty.affects(scenario)
                ? Optional.of(faulty)
                : Optional.empty();
        this.field = Playfield.of(scenario);
        this.cast = scenario.cast();
        this.watched = watchList.nodesOf(engine());
        this.subject = watched.contains(watchList.subject()) ? watchList.subject() : watched.get(0);
        Layout layout = Layout.of(scenario);
        this.hub = layout.star() ? OptionalInt.of(layout.authority()) : OptionalInt.empty();
        this.nats = new NatHistory(scenario);
        this.lanes = Stream.concat(findLanes().stream(), Stream.of(Node.RELAY).filter(unused -> nats.hasRendezvous()))
                .toList();
        this.links = Timetable.linksOf(scenario);
        this.traffic = new TrafficLog(scenario);
        this.wire = new WireLog(scenario, lanes);
        this.incidents = new IncidentLog(scenario, isHost(HostingPlayer.ADDRESS));
        this.freezes = new FreezeLog(scenario);
        this.simulation = new Simulation(scenario, parts, this::record);
        simulation.tap(wire::classify);
        // Nothing has run yet, so every node still shows the world that it opens with.
        World opening = simulation.result().nodes().get(0).world();
        watched.forEach(node -> tracks.put(node, new NodeTrack(node, opening)));
        // A spectator that is catching up shows only some of its frames, so its worlds cannot be compared.
        watched.stream()
                .filter(node -> engine.hasPeers() && seat(node).plays())
                .forEach(node -> worlds.watch(new MachineRecord(node, scenario, opening)));
    }

    public Scenario scenario() {
        return scenario;
    }

    /** The fault that a lab has put into this run's engine, if any. */
    public Optional<FaultyParts> labFault() {
        return labFault;
    }

    public Engine engine() {
        return engine;
    }

    public Playfield field() {
        return field;
    }

    public Simulation simulation() {
        return simulation;
    }

    /** Players, spectators and any idle partner. */
    public int seats() {
        return cast.size();
    }

    public Values seat(int player) {
        return cast.get(player - 1);
    }

    /** The nodes whose screens are shown. */
    public List<Integer> watched() {
        return watched;
    }

    /** The watched player whom charts about one player follow. */
    public NodeTrack subject() {
        return track(subject);
    }

    public NodeTrack track(int node) {
        return requireNonNull(tracks.get(node));
    }

    public List<NodeTrack> tracks() {
        return watched.stream().map(this::track).toList();
    }

    /** The machine that everyone talks to. A mesh has none. */
    public OptionalInt hub() {
        return hub;
    }

    /** The same at a moment. It changes when a host migrates. */
    public OptionalInt hubAt(long micros) {
        Map.Entry<Long, Integer> changed = newHosts.floorEntry(micros);
        return changed == null ? hub : OptionalInt.of(changed.getValue());
    }

    /** The desync that a peer has found by a moment, unless a resync has made the hashes match again. */
    public Optional<TraceEvent.Desync> desyncAt(NodeTrack peer, long micros) {
        return peer.of(TraceEvent.Desync.class)
                .latestAt(micros)
                .filter(desync -> desync.peer() == desync.node() || !isRepairedAt(peer, micros));
    }

    /** Whether the peers resync, and this one's latest hash matched everyone's. */
    public boolean isRepairedAt(NodeTrack peer, long micros) {
        return RecoverySettings.resyncs(scenario())
                && peer.of(TraceEvent.HashCheck.class)
                        .latestAt(micros)
                        .filter(TraceEvent.HashCheck::matched)
                        .isPresent();
    }

    /** The frame in which a late player entered the game, and 0 for anyone else. */
    public int joinedIn(int player) {
        return incidents.joinedIn(player);
    }

    /** Whether this player hosts the game when it begins. */
    public boolean isHost(int node) {
        return node == HostingPlayer.ADDRESS && hub.equals(OptionalInt.of(node));
    }

    public boolean hasLeft(int player, long micros) {
        return leftMicros.getOrDefault(player, Long.MAX_VALUE) <= micros;
    }

    /** The machines whose packets are kept: the watched ones, the hub, and any rendezvous. */
    public List<Integer> lanes() {
        return lanes;
    }

    /** Those between two lanes. */
    public EventSeries<TraceEvent.Packet> packets() {
        return packets;
    }

    public LinkPlan links() {
        return links;
    }

    public TrafficLog traffic() {
        return traffic;
    }

    public WireLog wire() {
        return wire;
    }

    public NatHistory nats() {
        return nats;
    }

    public FreezeLog freezes() {
        return freezes;
    }

    public List<Incident> incidents() {
        return incidents.all();
    }

    /** What first differed, after a desync. */
    public Optional<TraceEvent.Diagnosed> diagnosed() {
        return Optional.ofNullable(diagnosed);
    }

    public PeerWorlds worlds() {
        return worlds;
    }

    public ThingBudget things() {
        return things;
    }

    public HashLog hashes() {
        return hashes;
    }

    /** After a desync in which all the watched peers agree with each other, returns a peer that does not. */
    Optional<Integer> unwatchedDissenter() {
        List<Integer> differing = diagnosed()
                .map(found -> hashes.differingFrom(subject, found.diagnosis().frame()))
                .orElse(List.of());
        return Collections.disjoint(differing, watched) ? differing.stream().findFirst() : Optional.empty();
    }

    /** The most inputs that any player has given. */
    public int mostInputs() {
        return mostInputs;
    }

    private void record(TraceEvent event) {
        wire.add(event);
        nats.add(event);
        NetIncidents.of(engine, event, wire.covers(event)).ifPresent(incidents::add);
        if (event instanceof TraceEvent.Packet packet) {
            traffic.add(packet);
            if (lanes.contains(packet.node()) && lanes.contains(packet.to())) {
                packets.add(packet);
            }
            return;
        }
        if (event instanceof TraceEvent.InputGiven given) {
            mostInputs = Math.max(mostInputs, given.number());
            if (given.input() == Input.LEAVE) {
                leftMicros.put(given.node(), given.micros());
            }
        } else if (event instanceof TraceEvent.Diagnosed found) {
            diagnosed = found;
        } else if (event instanceof TraceEvent.Cause cause) {
            freezes.add(cause);
        } else if (RecoveryEvents.is(RecoveryEvents.HOST_CHANGED, event)
                && RecoveryEvents.field(event, "host") == event.node()) {
            newHosts.put(event.micros(), event.node());
        } else if (event instanceof TraceEvent.Confirmed confirmed) {
            hashes.add(confirmed);
        }
        NodeTrack track = tracks.get(NodeTrack.ownerOf(event));
        if (track != null) {
            track.add(event);
            things.add(event);
        }
        worlds.add(event);
        incidents.add(event);
    }

    /** The hub comes second, between those that it serves. A host watched alone gets a guest. */
    private List<Integer> findLanes() {
        if (hub.isEmpty()) {
            return watched;
        }
        List<Integer> machines = new ArrayList<>(watched);
        machines.removeIf(node -> node == Node.SERVER || node == hub.getAsInt());
        if (machines.isEmpty() && cast.size() > 1) {
            machines.add(HostingPlayer.ADDRESS + 1);
        }
        machines.add(Math.min(1, machines.size()), hub.getAsInt());
        return List.copyOf(machines);
    }
}
