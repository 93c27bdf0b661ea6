package synclab.runner.internal.setup;

import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.TreeMap;
import synclab.core.Hash;
import synclab.core.Node;
import synclab.core.Probe;
import synclab.core.internal.TickLength;
import synclab.core.wire.Codec;
import synclab.net.Channel;
import synclab.net.Machine;
import synclab.net.NetParts;
import synclab.net.Network;
import synclab.net.NodeClock;
import synclab.net.Protocol;
import synclab.net.Station;
import synclab.net.VirtualTime;
import synclab.net.internal.assembly.NetworkInternals;
import synclab.runner.internal.measure.Journal;
import synclab.runner.internal.measure.NetLog;
import synclab.runner.internal.measure.Traffic;
import synclab.runner.internal.nat.NatLog;
import synclab.runner.internal.nat.NatSettings;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** Builds a scenario's network: its links, a machine under each node, and the connections between them. */
public final class Wiring {
    /** Mixed into the seed, so that session secrets and links do not draw the same random numbers. */
    private static final int SESSION = 0x5E55;

    private final Scenario scenario;
    private final Site site;
    private final Layout layout;
    private final Protocol protocol;
    private final Codec codec;
    private final Network network;
    private final Traffic traffic;
    private final CallScript calls;
    private final NetLog log;
    private final NatLog natLog;
    private final Map<Integer, Machine> machines = new TreeMap<>();

    Wiring(Scenario scenario, VirtualTime time, Journal journal, Site site, NetParts parts) {
        this.scenario = scenario;
        this.site = site;
        this.layout = Layout.of(scenario);
        this.protocol = protocolOf(scenario, parts);
        this.codec = site.watch(codecOf(scenario));
        this.traffic = new Traffic(
                journal,
                scenario.cast().size(),
                layout.star() ? OptionalInt.of(layout.authority()) : OptionalInt.empty());
        this.calls = new CallScript(scenario, layout.authority());
        this.log = new NetLog(journal, calls::madeMicros, scenario.get(Settings.ENGINE) != Engine.ECHO);
        this.network =
                NetworkInternals.get().network(time, scenario.get(Settings.SEED), Timetable.linksOf(scenario), traffic);
        network.publishFormat(codecOf(scenario), protocol.signed());
        scenario.drops().forEach(network::drop);
        this.natLog = new NatLog(NatSettings.of(scenario), layout.pairs(), journal::nowMicros);
        NetworkInternals.get().addNats(network, natLog.setup(), event -> log.add(Node.RELAY, event));
    }

    public void followLinksOf(Scenario changed) {
        NetworkInternals.get().setLinks(network, Timetable.linksOf(changed));
    }

    public static Codec codecOf(Scenario scenario) {
        return scenario.get(Settings.CODEC).codec(scenario.get(Settings.DEFLATE));
    }

    private static Protocol protocolOf(Scenario scenario, NetParts parts) {
        int timeout = scenario.get(Settings.TIMEOUT_MS);
        return new Protocol(
                scenario.get(Settings.TRANSPORT),
                scenario.channels(),
                scenario.get(Settings.SEND_KBPS),
                scenario.get(Settings.HMAC),
                1000L * scenario.get(Settings.HEARTBEAT_MS),
                timeout == Settings.AUTO ? OptionalLong.empty() : OptionalLong.of(1000L * timeout),
                parts,
                scenario.get(Settings.TCP_RECOVERY));
    }

    public Codec codec() {
        return codec;
    }

    public Protocol protocol() {
        return protocol;
    }

    public Network network() {
        return network;
    }

    Traffic traffic() {
        return traffic;
    }

    public NetLog log() {
        return log;
    }

    public NatLog natLog() {
        return natLog;
    }

    /** When the scenario starts the match; 0 if it needs no starting. */
    public long matchStartMicros() {
        return calls.matchStartMicros().orElse(0);
    }

    public Machine machine(int address) {
        return Objects.requireNonNull(machines.get(address));
    }

    void attach(int address, Node node, long startMicros, TickLength tick, Probe probe) {
        if (!site.isHere(address)) {
            return;
        }
        Station station = new Station(
                address,
                new NodeClock(startMicros, tick.longestMicros(), 100),
                address == layout.authority() && scenario.get(Settings.ENGINE) == Engine.STATESYNC,
                layout.authority(),
                layout.star(),
                site.waitsForStart() || calls.matchStartMicros().isPresent());
        Machine machine = NetworkInternals.get()
                .machine(
                        network,
                        protocol,
                        station,
                        number -> startMicros + tick.microsOf(number),
                        node,
                        probe,
                        event -> {
                            log.add(address, event);
                            natLog.add(address, event);
                            site.onEvent(address, event);
                        });
        machines.put(address, machine);
        layout.peersOf(address).forEach(peer -> connect(machine, address, peer));
        if (RecoverySettings.migrates(scenario)) {
            layout.standbyPeersOf(address)
                    .forEach(peer -> NetworkInternals.get().standBy(machine, peer, sessionOf(address, peer)));
        }
        calls.schedule(address, machine);
    }

    /**
     * Simulated machines start out connected, as if they had met in a lobby. Two kinds shake hands first. With a NAT
     * between them, they have no way to each other until the one behind it has sent. And a player who starts late on a
     * reliable transport would leave the other end resending and backing off, except in the echo engine, whose server
     * sends nothing unasked.
     */
    private void connect(Machine machine, int address, int peer) {
        OptionalLong real = site.sessionWith(peer);
        boolean onTime = scenario.get(Settings.ENGINE) == Engine.ECHO || (isOnTime(address) && isOnTime(peer));
        boolean open = !natLog.setup().separates(address, peer)
                && (onTime || protocol.modeOf(Channel.GAME) != Channel.Mode.RELIABLE);
        machine.connect(peer, real.orElse(sessionOf(address, peer)), real.isEmpty() && open);
    }

    private long sessionOf(int address, int peer) {
        return Hash.of(scenario.get(Settings.SEED), SESSION, Math.min(address, peer), Math.max(address, peer));
    }

    private boolean isOnTime(int address) {
        return address < 1 || scenario.cast().get(address - 1).get(Settings.START_MS) == 0;
    }
}
