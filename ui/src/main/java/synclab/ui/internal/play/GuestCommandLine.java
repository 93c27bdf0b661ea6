package synclab.ui.internal.play;

import java.io.File;
import java.net.InetSocketAddress;
import synclab.runner.CommandWords;
import synclab.runner.Meeting;

/** The command that a guest pastes into a terminal. */
final class GuestCommandLine {
    private GuestCommandLine() {}

    /** Returns the command that joins this host, with the launcher that the host itself was started by. */
    static String to(InetSocketAddress host) {
        return of(CommandWords.launcher(), File.separatorChar == '\\', Meeting.describe(host));
    }

    static String of(String launcher, boolean windows, String address) {
        return CommandWords.quote(launcher, windows) + " join " + address + " --gui";
    }
}
