package synclab.net.internal.connection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.core.Host;
import synclab.core.Node;
import synclab.core.Probe;
import synclab.core.Schedule;
import synclab.net.Call;
import synclab.net.Fixtures;
import synclab.net.LinkQuality;
import synclab.net.Machine;
import synclab.net.NetEvent;
import synclab.net.Network;
import synclab.net.NodeClock;
import synclab.net.Procedure;
import synclab.net.Station;
import synclab.net.VirtualTime;

/** Three machines, with the authority at 0. Each link takes 100 ms. */
class RemoteCallsTest {
    private static final int MACHINES = 3;

    private final VirtualTime time = new VirtualTime();
    private final List<Machine> machines = new ArrayList<>();
    private final List<String> log = new ArrayList<>();
    private final long[] firstTickMillis = new long[MACHINES];

    @ParameterizedTest
    @CsvSource({"false, 100", "true, 200"})
    void aChatRunsOnceEverywhereAndAStarPassesItOn(boolean star, int thirdHears) {
        build(star, 0);
        call(1, Procedure.CHAT, 1);

        assertThat(log)
                .containsExactly(
                        "0 ms: 1 runs CHAT of 1", "100 ms: 0 runs CHAT of 1", thirdHears + " ms: 2 runs CHAT of 1");
    }

    @Test
    void aFileRunsOnlyRemotely() {
        build(true, 0);
        call(0, Procedure.FILE, 0);

        assertThat(log).containsExactly("100 ms: 1 runs FILE of 0", "100 ms: 2 runs FILE of 0");
    }

    @ParameterizedTest
    @CsvSource({"true, 1, 1", "true, 0, 1", "false, 1, 2", "false, 0, 2"})
    void onlyTheAuthorityStartsTheMatchWhoeverTheCallerClaimsToBe(boolean star, int claimed, int refusals) {
        build(star, 0);
        call(1, Procedure.MATCH_START, claimed);

        // A cheat can do as it likes on its own machine, and calls nobody whom it claims to be.
        assertThat(log)
                .filteredOn(line -> !line.contains(": 1 "))
                .allMatch(line -> line.endsWith("refuses MATCH_START of 1"))
                .hasSize(claimed == 0 ? refusals - 1 : refusals);
        assertThat(List.of(firstTickMillis[0], firstTickMillis[2])).containsOnly(0L);
    }

    @Test
    void aCallIsPutDownToWhoeverReallySentIt() {
        build(true, 0);
        call(1, Procedure.FILE, 2);

        assertThat(log).containsExactly("100 ms: 0 runs FILE of 1", "200 ms: 2 runs FILE of 1");
    }

    /** Machine 2 is switched on at 500 ms, and its handshake reaches the authority at 600. */
    @Test
    void nodesAreIdleUntilTheStartReachesThemEvenIfTheyConnectAfterIt() {
        build(true, 500);
        call(0, Procedure.MATCH_START, 0);

        assertThat(firstTickMillis).containsExactly(50, 100, 700);
        assertThat(log).hasSize(3);
    }

    private void call(int address, Procedure procedure, int claimedCaller) {
        machines.get(address).call(0, 1, new Call(procedure, claimedCaller, 1, "你好"));
        time.advanceTo(1_000_000);
    }

    private void build(boolean star, long lastStartMillis) {
        Schedule<LinkQuality> link = Schedule.always(Fixtures.clean(100_000));
        Network network = new Network(time, 1, List.of(link, link), packet -> {});
        for (int address = 0; address < MACHINES; address++) {
            int self = address;
            NodeClock clock = new NodeClock(self == 2 ? 1000 * lastStartMillis : 0, 50_000, 100);
            Station station = new Station(self, clock, false, 0, star, true);
            Machine machine = new Machine(
                    network, Fixtures.udp(), station, nodeAt(self), new Probe() {}, event -> note(self, event));
            IntStream.range(0, MACHINES)
                    .filter(peer -> peer != self && (!star || peer == 0 || self == 0))
                    .forEach(peer -> machine.connect(peer, 1, lastStartMillis == 0 || Math.max(self, peer) < 2));
            machines.add(machine);
        }
    }

    private void note(int address, NetEvent event) {
        if (event instanceof NetEvent.Called called) {
            assertThat(called.call().argument()).isEqualTo("你好");
            log.add(time.nowMicros() / 1000 + " ms: " + address + (called.ran() ? " runs " : " refuses ")
                    + called.call().procedure() + " of " + called.call().caller());
        }
    }

    private Node nodeAt(int address) {
        return new Node() {
            @Override
            public void onMessage(Host host, int from, byte[] message) {}

            @Override
            public void onTick(Host host) {
                if (firstTickMillis[address] == 0) {
                    firstTickMillis[address] = host.nowMicros() / 1000;
                }
            }
        };
    }
}
