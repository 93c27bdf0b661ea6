package synclab.runner.internal.recovery;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import synclab.core.HostingPlayer;
import synclab.core.World;
import synclab.core.internal.recovery.Latecomers;
import synclab.lockstep.Topology;
import synclab.lockstep.internal.JoinMode;
import synclab.lockstep.internal.RecoveryMode;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;

/** What a scenario's settings of recovery mean for its run. Under an engine with no peers they mean nothing. */
public final class RecoverySettings {
    // These have no public constant, since a released signature may not name an internal type.
    @SuppressWarnings("unchecked") // Settings declares it with this type.
    public static final Setting<RecoveryMode> RECOVERY = (Setting<RecoveryMode>) Settings.named("lockstep.recovery");

    @SuppressWarnings("unchecked") // Settings declares it with this type.
    public static final Setting<JoinMode> JOIN = (Setting<JoinMode>) Settings.named("lockstep.join");

    private RecoverySettings() {}

    public static boolean resyncs(Scenario scenario) {
        return scenario.get(Settings.ENGINE).hasPeers() && scenario.get(RECOVERY) == RecoveryMode.RESYNC;
    }

    public static boolean migrates(Scenario scenario) {
        return migrates(scenario.settings());
    }

    public static boolean migrates(Values settings) {
        return settings.get(Settings.ENGINE).hasPeers()
                && settings.get(Settings.TOPOLOGY) == Topology.HOST
                && settings.get(Settings.HOST_MIGRATION);
    }

    /** The seats that start from a state: those that start after the first player does, or after the host. */
    public static List<Integer> lateSeats(Scenario scenario) {
        if (!scenario.get(Settings.ENGINE).hasPeers() || scenario.get(JOIN) != JoinMode.SNAPSHOT) {
            return List.of();
        }
        List<Values> cast = scenario.cast();
        int gameBeginsMillis = cast.stream()
                .limit(scenario.get(Settings.TOPOLOGY) == Topology.HOST ? 1 : cast.size())
                .filter(Values::plays)
                .mapToInt(player -> player.get(Settings.START_MS))
                .min()
                .orElseThrow();
        return IntStream.rangeClosed(1, cast.size())
                .filter(seat -> cast.get(seat - 1).get(Settings.START_MS) > gameBeginsMillis)
                .boxed()
                .toList();
    }

    /** {@code seated} is the scenario's opening world. */
    public static Latecomers latecomers(Scenario scenario, World seated) {
        return new Latecomers(lateSeats(scenario), seated);
    }

    /** Whether the player could come to be the host, because everyone before it leaves or comes late. */
    public static boolean mayTakeOver(Scenario scenario, int player) {
        List<Values> cast = scenario.cast();
        return migrates(scenario)
                && cast.get(player - 1).plays()
                && IntStream.range(1, player)
                        .allMatch(seat -> !cast.get(seat - 1).plays()
                                || cast.get(seat - 1).has(Settings.LEAVE_MS)
                                || lateSeats(scenario).contains(seat));
    }

    /** The hosting player at a moment, as far as the scenario's own times of coming and going tell. */
    public static int hostAt(Scenario scenario, long micros) {
        List<Values> cast = scenario.cast();
        int host = HostingPlayer.ADDRESS;
        while (migrates(scenario) && leavesMicros(cast.get(host - 1)) < micros) {
            long handover = leavesMicros(cast.get(host - 1));
            OptionalInt next = IntStream.rangeClosed(1, cast.size())
                    .filter(seat -> cast.get(seat - 1).plays() && leavesMicros(cast.get(seat - 1)) > handover)
                    .filter(seat -> !lateSeats(scenario).contains(seat)
                            || 1000L * cast.get(seat - 1).get(Settings.START_MS) < handover)
                    .findFirst();
            if (next.isEmpty()) {
                break;
            }
            host = next.getAsInt();
        }
        return host;
    }

    private static long leavesMicros(Values player) {
        return player.find(Settings.LEAVE_MS).map(millis -> 1000L * millis).orElse(Long.MAX_VALUE);
    }
}
