package synclab.cli.internal.live;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.Shell;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.Completes;
import synclab.cli.internal.options.Completes.Names;
import synclab.cli.internal.options.ScenarioOptions;
import synclab.runner.Addresses;
import synclab.runner.Meeting;
import synclab.runner.Pcap;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

@Command(name = "host", description = "Host a real game over UDP, as player 1. Each other player runs \"join\".")
public final class HostCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "SCENARIO",
            arity = "0..1",
            description = ScenarioOptions.SCENARIO_HELP + " Otherwise duel.")
    @Completes(Names.SCENARIOS)
    @Nullable
    String source;

    @Mixin
    ScenarioOptions options = new ScenarioOptions();

    @Mixin
    LiveOptions live = new LiveOptions();

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            description = "Listen here. By default 127.0.0.1, for this machine alone; 0.0.0.0 lets others in.")
    String bind = "127.0.0.1";

    @Option(names = "--port", paramLabel = "N", description = "By default " + Pcap.PORT + "; 0 takes any free one.")
    int port = Pcap.PORT;

    @Option(
            names = "--wait",
            paramLabel = "SECONDS",
            description = "Give up if the players have not all joined by then.")
    int waitSeconds = Integer.MAX_VALUE;

    public HostCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Scenario scenario = options.load(options.source(source).orElse("duel"));
        LiveOptions.checkWait(waitSeconds);
        live.checkDisplay(terminal);
        try (Meeting meeting = Meeting.host(scenario, Addresses.of("--bind " + bind, bind, port))) {
            announce(scenario, meeting);
            long start = System.nanoTime();
            return live.play(meeting, terminal, () -> {
                if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(waitSeconds)) {
                    throw new BadInput("only " + meeting.guests() + " of the "
                            + (scenario.players().size() - 1) + " other players joined within " + waitSeconds
                            + " s. Run the join command for each, or use a longer --wait.");
                }
            });
        }
    }

    private void announce(Scenario scenario, Meeting meeting) throws IOException {
        PrintWriter err = terminal.err();
        int others = scenario.players().size() - 1;
        err.println("Hosting " + scenario.get(Settings.NAME) + " ("
                + scenario.get(Settings.ENGINE).key() + "). Waiting for " + others
                + (others == 1 ? " player" : " players") + " to run:");
        Addresses.reaching(meeting.address())
                .forEach(address -> err.println("  " + Shell.launcher() + " join " + Meeting.describe(address)
                        + (options.game.folder().isPresent() ? options.game.flags() : "")
                        + (live.gui ? " --gui" : "")));
        if (meeting.address().getAddress().isLoopbackAddress()) {
            err.println("Only this machine can join. For others, add --bind 0.0.0.0.");
        }
        if (Meeting.adapt(scenario).get(Settings.TOPOLOGY) != scenario.get(Settings.TOPOLOGY)) {
            err.println("More than two peers play through a relay on this machine, not as a mesh.");
        }
    }
}
