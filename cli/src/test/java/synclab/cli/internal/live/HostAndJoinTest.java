package synclab.cli.internal.live;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.cli.Main;
import synclab.cli.Outcome;
import synclab.cli.internal.console.ExitCode;
import synclab.net.Frame;
import synclab.net.NetParts;
import synclab.net.PacketType;

/** Real processes on loopback. Every datagram here goes to a socket that the test itself has opened or started. */
@Timeout(180)
class HostAndJoinTest {
    private static final Pattern JOIN_COMMAND = Pattern.compile("synclab join 127\\.0\\.0\\.1:(\\d+)\\R");

    @TempDir
    Path folder;

    private final List<Process> processes = new ArrayList<>();

    @AfterEach
    void endProcesses() throws InterruptedException {
        for (Process process : processes) {
            process.destroyForcibly().waitFor();
        }
    }

    @Test
    void twoProcessesFinishALockstepGameWithEqualHashesWhileStrangersAreCountedAndDropped() throws Exception {
        Process host = start("host", "host --port 0 --json --set ticks=60 --set network.loss_percent=5");
        int port = portOfHost();
        int junk = sendJunk(port);
        Process guest = start("guest", "join 127.0.0.1:" + port + " --json --wait 100");
        awaitText("host", "Playing as player 1");
        junk += sendJunk(port);

        JsonNode hosts = finish(host, "host", 0).json();
        JsonNode guests = finish(guest, "guest", 0).json();
        JsonNode simulated =
                Outcome.of("run", "duel", "--set", "ticks=60", "--json").json();
        assertThat(hosts.at("/nodes/0/hash").asText())
                .hasSize(16)
                .isEqualTo(guests.at("/nodes/0/hash").asText())
                .isEqualTo(simulated.at("/nodes/0/hash").asText());
        assertThat(guests.at("/nodes/0/name").asText()).isEqualTo("player2");
        assertThat(hosts.at("/metrics/stranger_packets").asInt()).isEqualTo(junk);
    }

    @ParameterizedTest
    @CsvSource({"guest, host, player2", "host, guest, player1"})
    void whenOneIsKilledTheOtherReportsTheTimeoutAndExitsCleanly(String killed, String survivor, String name)
            throws Exception {
        Process host = start("host", "host --port 0 --set ticks=100000 --set network.timeout_ms=2000");
        Process guest = start("guest", "join 127.0.0.1:" + portOfHost() + " --wait 100");
        awaitText("guest", "The match is on");
        (killed.equals("host") ? host : guest).destroyForcibly();

        Outcome outcome = finish(killed.equals("host") ? guest : host, survivor, 1);
        assertThat(outcome.out()).startsWith("FAIL").contains("timeout: " + name + " went silent");
        assertThat(outcome.err()).doesNotContain("Exception");
    }

    /** A JVM runs the same shutdown hooks for the signal of {@code destroy} as for Ctrl+C. */
    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "There, destroy gives a process no warning")
    void ctrlCOnAGuestTellsTheHostThatItLeft() throws Exception {
        Process host = start("host", "host --port 0 --set ticks=100000");
        Process guest = start("guest", "join 127.0.0.1:" + portOfHost() + " --wait 100");
        awaitText("guest", "The match is on");
        guest.destroy();

        assertThat(finish(host, "host", 1).out()).contains("player2 left");
        guest.waitFor();
        assertThat(folder.resolve("guest.out")).content().contains("player2 left");
    }

    @Test
    void aTakenPortAndASilentHostAreExplained() throws IOException {
        try (DatagramSocket taken = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            String port = String.valueOf(taken.getLocalPort());

            assertRefused(Outcome.of("host", "--port", port), "Choose another port");
            assertRefused(Outcome.of("join", "127.0.0.1:" + port, "--wait", "1"), "no answer for 1 s");
        }
    }

    /** Each is refused before any datagram is sent. */
    @ParameterizedTest
    @CsvSource({
        "host --port 0 --wait 1, only 0 of the 1 other players",
        "host --port 0 --wait 0, leaves no time",
        "host --port 70000, is not a port",
        "host kcp-echo --port 0, not a game",
        "join 127.0.0.1:70000, is not a port",
        "join 127.0.0.1:x, is not a host's address"
    })
    void badUsageIsExplained(String command, String reason) {
        assertRefused(Outcome.of(command.split(" ", -1)), reason);
    }

    private static void assertRefused(Outcome outcome, String reason) {
        assertThat(outcome.code()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(outcome.err()).contains(reason);
    }

    /** Empty, random, oversized, and well framed but from nobody. Gives how many. */
    private static int sendJunk(int port) throws IOException {
        Random random = new Random(1);
        List<byte[]> datagrams = new ArrayList<>();
        for (int length : List.of(0, 1, 12, 500, 5000)) {
            byte[] bytes = new byte[length];
            random.nextBytes(bytes);
            datagrams.add(bytes);
        }
        for (PacketType type : PacketType.values()) {
            datagrams.add(NetParts.STANDARD.framing().get().encode(new Frame(type.code(), 1, new byte[20])));
        }
        InetAddress loopback = InetAddress.getLoopbackAddress();
        try (DatagramSocket socket = new DatagramSocket(0, loopback)) {
            for (byte[] datagram : datagrams) {
                socket.send(new DatagramPacket(datagram, datagram.length, loopback, port));
            }
        }
        return datagrams.size();
    }

    private Process start(String name, String command) throws IOException {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Xmx64m",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        words.addAll(List.of(command.split(" ", -1)));
        Process process = new ProcessBuilder(words)
                .redirectOutput(folder.resolve(name + ".out").toFile())
                .redirectError(folder.resolve(name + ".err").toFile())
                .start();
        processes.add(process);
        return process;
    }

    private int portOfHost() throws IOException, InterruptedException {
        Matcher command = JOIN_COMMAND.matcher(awaitText("host", "Only this machine can join"));
        assertThat(command.find()).isTrue();
        return Integer.parseInt(command.group(1));
    }

    private String awaitText(String name, String text) throws IOException, InterruptedException {
        while (true) {
            boolean alive = processes.stream().allMatch(Process::isAlive);
            String err = Files.readString(folder.resolve(name + ".err"));
            if (err.contains(text)) {
                return err;
            }
            assertThat(alive).as(err).isTrue();
            Thread.sleep(20);
        }
    }

    private Outcome finish(Process process, String name, int code) throws IOException, InterruptedException {
        Outcome outcome = new Outcome(
                process.waitFor(),
                Files.readString(folder.resolve(name + ".out")),
                Files.readString(folder.resolve(name + ".err")));
        assertThat(outcome.code()).as(outcome.toString()).isEqualTo(code);
        return outcome;
    }
}
