package synclab.cli.internal.doctor;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import synclab.cli.internal.console.Columns;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Terminal;
import synclab.runner.SyncLab;

@Command(name = "doctor", description = "Say what this machine lacks, and the fix.")
public final class DoctorCommand implements Callable<Integer> {
    private final Terminal terminal;

    public DoctorCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Only a broken simulator makes it fail, since a server is healthy without a display or fonts. */
    @Override
    public Integer call() throws IOException {
        MachineChecks.Requirement simulator = MachineChecks.simulator();
        List<MachineChecks.Requirement> requirements = new ArrayList<>(List.of(simulator));
        requirements.addAll(MachineChecks.of(MachineChecks.thisMachine(terminal.hasDisplay())));
        terminal.print(List.of(
                "SyncLab " + SyncLab.version() + " on Java " + Runtime.version() + ", " + System.getProperty("os.name")
                        + " " + System.getProperty("os.arch"),
                ""));
        terminal.print(Columns.align(requirements.stream()
                .map(requirement ->
                        List.of("", requirement.met() ? "ok" : "MISSING", requirement.subject(), requirement.detail()))
                .toList()));
        return simulator.met() ? ExitCode.PASSED : ExitCode.CHECK_FAILED;
    }
}
