package synclab.net.internal.connection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.net.Fixtures;
import synclab.net.LinkQuality;
import synclab.net.NetEvent;
import synclab.net.NetEvent.Cause;
import synclab.net.NetEvent.Connected;
import synclab.net.NetEvent.Disconnected;
import synclab.net.NetEvent.Flaw;
import synclab.net.PacketType;
import synclab.net.Pair;
import synclab.net.Pair.At;
import synclab.net.Protocols;
import synclab.net.Transit;
import synclab.net.TransportKind;
import synclab.net.internal.packet.CrcFraming;
import synclab.net.internal.packet.Packet;

class ConnectionTest {
    private static final LinkQuality CLEAN = Fixtures.clean(100_000);

    @Test
    void aHandshakeTakesOneRoundTripAndWhatIsSentBeforeItIsDropped() {
        Pair pair = new Pair(Protocols.udp().build(), CLEAN, 1, false);
        pair.send(1, 1, "too soon");
        pair.runTo(1000);

        assertThat(pair.events(Connected.class))
                .containsExactly(new At<>(100, 0, new Connected(1, false)), new At<>(200, 1, new Connected(0, false)));
        assertThat(pair.received).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHandshakeSucceedsUnderHeavyLossAndReordering(boolean signed) {
        for (int seed = 1; seed <= 30; seed++) {
            Pair pair = new Pair(
                    Protocols.udp().signed(signed).build(),
                    Fixtures.quality(400_000, 400_000, 7000, 3000, true),
                    seed,
                    false);
            pair.chatterTo(15_000);

            assertThat(pair.events(Connected.class)).extracting(At::node).containsExactly(0, 1);
            assertThat(pair.events(Disconnected.class)).isEmpty();
        }
    }

    @Test
    void aTimeoutShorterThanTheRoundTripStillLetsAHandshakeFinish() {
        Pair pair = new Pair(Protocols.udp().timeoutMillis(100).build(), Fixtures.clean(400_000), 1, false);
        pair.chatterTo(3000);

        assertThat(pair.events(Connected.class)).hasSize(2);
        assertThat(pair.events(Disconnected.class)).isEmpty();
    }

    @Test
    void heartbeatsKeepAQuietConnectionAliveAndSampleItsRoundTrip() {
        Pair pair = new Pair(Protocols.udp().build(), CLEAN, 1, false);
        pair.runTo(20_000);

        assertThat(pair.events(Disconnected.class)).isEmpty();
        assertThat(pair.events(NetEvent.RoundTrip.class))
                .hasSize(2 * 9)
                .allMatch(at -> at.what().micros() == 200_000);
    }

    /** The last packet heard arrives at 1,000 ms. */
    @ParameterizedTest
    @CsvSource({"3000, 0", "5900, 0", "6000, 2"})
    void sixSecondsOfSilenceEndAConnectionAndLessDoesNot(int outageMillis, int disconnects) {
        Pair pair = new Pair(Protocols.udp().build(), CLEAN);
        outage(pair, 1000, outageMillis, "01");

        assertThat(pair.events(Disconnected.class))
                .hasSize(disconnects)
                .allMatch(at -> at.millis() == 7000 && at.what().cause() == Cause.TIMEOUT);
    }

    /** A heartbeat interval of 500 ms, then three timeouts: the floor of 200 ms, or just over the round trip. */
    @ParameterizedTest
    @CsvSource({"50, 1100, 1100", "400, 2900, 2950"})
    void anAdaptiveTimeoutFollowsTheRoundTrip(int latencyMillis, long least, long most) {
        Pair pair = new Pair(
                Protocols.udp().heartbeatMillis(500).adaptiveTimeout().build(), Fixtures.clean(1000 * latencyMillis));
        outage(pair, 20_000, 5000, "01");

        assertThat(pair.events(Disconnected.class))
                .hasSize(2)
                .allSatisfy(at -> assertThat(at.millis() - 20_000).isBetween(least, most));
    }

    static Stream<Arguments> transportsAndDeafEnds() {
        return Stream.of(TransportKind.values())
                .flatMap(transport -> Stream.of("0", "1", "01").map(deaf -> Arguments.of(transport, deaf)));
    }

    @ParameterizedTest
    @MethodSource("transportsAndDeafEnds")
    void whicheverEndGivesUpBothStartAfreshAndTheOldPacketsAreIgnored(TransportKind transport, String deaf) {
        Pair pair = new Pair(Protocols.over(transport).build(), CLEAN);
        outage(pair, 1000, 7000, deaf);
        pair.received.clear();
        int refused = pair.flaws().size();
        List<Transit> old = pair.packets.stream()
                .filter(packet -> packet.micros() < 5_000_000)
                .toList();
        old.forEach(packet -> pair.inject(packet.to(), packet.bytes()));

        assertThat(pair.received).isEmpty();
        assertThat(pair.flaws().subList(refused, refused + old.size())).containsOnly(Flaw.WRONG_TOKEN);
        pair.send(0, 1, "from 0");
        pair.send(1, 1, "from 1");
        pair.runTo(pair.time.nowMicros() / 1000 + 500);
        assertThat(pair.textsAt(1, 1)).containsExactly("from 0");
        assertThat(pair.textsAt(0, 1)).containsExactly("from 1");
        assertThat(pair.events(Connected.class))
                .hasSize(2)
                .allMatch(at -> at.what().again());
    }

    @Test
    void anOldRequestToConnectCannotResetANewerConnection() {
        Pair pair = new Pair(Protocols.udp().build(), CLEAN, 1, false);
        outage(pair, 1000, 7000, "01");

        assertThat(pair.inject(0, pair.sent(1, PacketType.CONNECT).get(0).bytes()))
                .isFalse();
        assertThat(pair.events(Disconnected.class)).hasSize(2);
    }

    @Test
    void aRequestToConnectNeedsTheSession() {
        Pair pair = new Pair(Protocols.udp().build(), CLEAN);
        Packet guess = new Packet(
                PacketType.CONNECT, 1, Packet.tokenOf(Pair.SESSION + 1, 2, null), new byte[] {2}, Packet.UNSIGNED);
        pair.inject(0, new CrcFraming().encode(guess.toFrame()));

        assertThat(pair.flaws()).containsExactly(Flaw.WRONG_TOKEN);
        assertThat(pair.events(Disconnected.class)).isEmpty();
        assertThat(pair.packets).as("answers").isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void afterAGoodbyeNobodySendsOrReconnects(int leaver) {
        Pair pair = new Pair(Protocols.over(TransportKind.KCP).build(), CLEAN);
        pair.chatterTo(1000);
        pair.ends.get(leaver).close();
        pair.chatterTo(20_000);

        assertThat(pair.events(Disconnected.class))
                .containsExactly(new At<>(1100, 1 - leaver, new Disconnected(leaver, Cause.LEFT)));
        assertThat(pair.packets).allMatch(packet -> packet.micros() <= 1_100_000);
    }

    /** The ends whose addresses are in {@code deaf} hear nothing for a while. */
    private static void outage(Pair pair, long fromMillis, long millis, String deaf) {
        pair.chatterTo(fromMillis);
        pair.lose((from, datagram) -> deaf.contains(String.valueOf(1 - from)));
        pair.chatterTo(fromMillis + millis);
        pair.lose((from, datagram) -> false);
        pair.chatterTo(fromMillis + millis + 2000);
    }
}
