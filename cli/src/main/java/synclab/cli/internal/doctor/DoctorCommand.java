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

    /** A server with no window is healthy, so only a broken simulator fails. */
    @Override
    public Integer call() throws IOException {
        MachineChecks.Finding simulator = MachineChecks.simulator();
        List<MachineChecks.Finding> findings = new ArrayList<>(List.of(simulator));
        findings.addAll(MachineChecks.of(MachineChecks.thisMachine(terminal.hasDisplay())));
        terminal.print(List.of(
                "SyncLab " + SyncLab.version() + " on Java " + Runtime.version() + ", " + System.getProperty("os.name")
                        + " " + System.getProperty("os.arch"),
                ""));
        terminal.print(Columns.align(findings.stream()
                .map(finding -> List.of("", finding.fine() ? "ok" : "MISSING", finding.subject(), finding.detail()))
                .toList()));
        return simulator.fine() ? ExitCode.PASSED : ExitCode.CHECK_FAILED;
    }
}
