package synclab.cli.internal.live;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.GameOption;
import synclab.runner.Addresses;
import synclab.runner.Meeting;
import synclab.runner.Pcap;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.scenario.BadInput;

@Command(name = "join", description = "Join a real game. The host chooses the scenario.")
public final class JoinCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "ADDRESS", description = "As the host printed it, like 127.0.0.1:" + Pcap.PORT + ".")
    String address = "";

    @Mixin
    GameOption game = new GameOption();

    @Mixin
    LiveOptions live = new LiveOptions();

    @Option(
            names = "--wait",
            paramLabel = "SECONDS",
            description = "Give up if the host is silent for this long before the game. By default 10.")
    int waitSeconds = 10;

    public JoinCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        LiveOptions.checkWait(waitSeconds);
        live.checkDisplay(terminal);
        InetSocketAddress host = Addresses.ofHost(address);
        try (Meeting meeting = meetingWith(host)) {
            terminal.err().println("Joining " + Meeting.describe(host) + ". The game starts when every seat is taken.");
            return live.play(meeting, terminal, () -> {
                if (meeting.silentMillis() > 1000L * waitSeconds) {
                    throw new BadInput(
                            address + ": no answer for " + waitSeconds
                                    + " s. Check that \"synclab host\" is running there, with --bind 0.0.0.0 if it is another machine, and that no firewall blocks its UDP port.");
                }
            });
        }
    }

    private Meeting meetingWith(InetSocketAddress host) throws IOException {
        Optional<GameChoice> own = game.choice().filter(choice -> !choice.isGrid());
        return own.isPresent()
                ? Meeting.join(host, own.get().name(), own.get().code().orElseThrow())
                : Meeting.join(host);
    }
}
