package synclab.runner.internal.match;

import java.util.List;
import java.util.stream.IntStream;
import synclab.runner.TraceEvent;
import synclab.runner.internal.measure.Tally;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.internal.setup.Testbed;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;

/** Measures what it costs a spectator, or a player who joins from a snapshot, to reach the game as it stood when it arrived. */
public final class CatchUp {
    private final int seat;
    private final long startMicros;
    private final boolean runsFrames;
    private int target = 1;
    private long bytesBefore;
    private boolean done;

    private CatchUp(int seat, long startMicros, boolean runsFrames) {
        this.seat = seat;
        this.startMicros = startMicros;
        this.runsFrames = runsFrames;
    }

    public static List<CatchUp> ofLatecomers(Scenario scenario) {
        List<Values> players = scenario.players();
        List<Integer> late = RecoverySettings.lateSeats(scenario);
        return IntStream.rangeClosed(1, players.size())
                .filter(seat -> !players.get(seat - 1).plays() || late.contains(seat))
                .mapToObj(seat -> new CatchUp(
                        seat,
                        1000L * players.get(seat - 1).get(Settings.START_MS),
                        scenario.get(Settings.ENGINE).hasPeers()))
                .toList();
    }

    public void update(Testbed testbed, Match match, int gameMoment) {
        long now = testbed.journal().nowMicros();
        if (now <= startMicros) {
            target = Math.max(target, gameMoment);
            bytesBefore = testbed.traffic().bytesTo(seat);
        } else if (!done && match.momentShownTo(seat) >= target) {
            done = true;
            long millis = (now - startMicros) / 1000;
            int frames = runsFrames ? Math.max(0, target - match.framesSkipped(seat)) : 0;
            long bytes = testbed.traffic().bytesTo(seat) - bytesBefore;
            Tally tally = testbed.journal().tally();
            tally.highest(Metric.CATCH_UP_MS, millis);
            tally.highest(Metric.CATCH_UP_FRAMES, frames);
            tally.highest(Metric.CATCH_UP_BYTES, bytes);
            testbed.journal().trace(micros -> new TraceEvent.CaughtUp(micros, seat, millis, frames, bytes));
        }
    }
}
