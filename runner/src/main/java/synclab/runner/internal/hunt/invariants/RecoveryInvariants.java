package synclab.runner.internal.hunt.invariants;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.core.Cheat;
import synclab.core.HostingPlayer;
import synclab.net.Channel;
import synclab.net.LinkQuality;
import synclab.net.internal.link.LinkPlan;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.TraceEvent;
import synclab.runner.batch.Workers;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.internal.hunt.Fairness;
import synclab.runner.internal.settings.Direction;
import synclab.runner.internal.settings.ScenarioTables;
import synclab.runner.internal.settings.Section;
import synclab.runner.internal.setup.Layout;
import synclab.runner.internal.setup.Timetable;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;
import synclab.statesync.internal.AutoDelay;

/**
 * Lag must come back down after a link has recovered. To learn what lag is normal, the same game is played again on its
 * final links from the start, and the last quarters of the two runs are compared. Only a game that goes on long after
 * its last change of link can be judged in this way.
 */
final class RecoveryInvariants {
    /** Time for a standing queue to be noticed and drained, and for the sender to find the link's rate again. */
    private static final long ALLOWED_MICROS = 15_000_000;

    /**
     * A reliable stream must also deliver what it queued while the link was bad, so it gets time for this many bytes
     * more.
     */
    private static final long STALE_STREAM_BYTES = 32 << 10;

    /**
     * The two runs may settle with their ticks aligned differently, which costs up to this much lag and is no fault.
     */
    private static final int SPARE_TICKS = 2;

    private static final int SPARE_PERCENT = 25;

    private RecoveryInvariants() {}

    static void check(CheckedRun run) {
        Scenario scenario = run.scenario;
        if (scenario.changes().isEmpty() || !run.result.finished() || !isSteady(scenario)) {
            return;
        }
        List<TraceEvent.InputGiven> ending = lastQuarter(run);
        if (ending.isEmpty() || ending.get(0).micros() < recoveredByMicros(scenario)) {
            return;
        }
        CheckedRun calm = runOnTheLastLinks(scenario);
        if (calm.result.finished() && !isCongestedAtTheEnd(calm)) {
            checkInputBuffers(run, ending);
            long lag = (long) lags(run).getAverage();
            long normal = lags(calm).getMax();
            long spare = normal * SPARE_PERCENT / 100
                    + SPARE_TICKS * Clocks.tickOf(scenario).longestMicros();
            run.require(
                    CheckKind.LAG_RECOVERS,
                    lag <= normal + spare,
                    () -> "long after the last change of link an input takes " + lag / 1000
                            + " ms to show, against at most " + normal / 1000 + " ms had the link always been so");
        }
    }

    /**
     * Whether nothing but the links decides the lag. Clocks at different speeds drift apart, lasting loss makes lag a
     * matter of luck, and without time sync a rollback peer keeps any lead on purpose.
     */
    private static boolean isSteady(Scenario scenario) {
        Engine engine = scenario.get(Settings.ENGINE);
        return engine != Engine.ECHO
                && (engine != Engine.ROLLBACK || scenario.get(Settings.TIME_SYNC))
                && scenario.calls().isEmpty()
                && Clocks.allKeepTime(scenario)
                && scenario.cast().stream()
                        .allMatch(player -> player.get(Settings.CHEAT) == Cheat.NONE
                                && player.get(Settings.START_MS) == 0
                                && !player.has(Settings.LEAVE_MS))
                && lastLinks(scenario).allMatch(Fairness::isHealed);
    }

    private static long recoveredByMicros(Scenario scenario) {
        long lastChange = scenario.changes().stream()
                .mapToLong(change -> 1000L * change.get(Settings.AT_MS))
                .max()
                .orElse(0);
        // A sender needs round trips to notice a change, and the engines adapt over a number of ticks. So long links
        // and
        // long ticks both get more time.
        long roundTrip = 2 * longestLatencyMicros(scenario);
        long allowed = Math.max(
                ALLOWED_MICROS, Math.max(20 * roundTrip, Clocks.tickOf(scenario).microsOf(150)));
        int sharers = Timetable.connectionsSharing(scenario, HostingPlayer.ADDRESS);
        long draining = lastLinks(scenario)
                .map(link -> link.get(Settings.BANDWIDTH_KBPS))
                .filter(kbps -> kbps > 0 && Fairness.isReliable(scenario, Channel.GAME))
                .mapToLong(kbps -> 8000 * STALE_STREAM_BYTES * sharers / kbps)
                .max()
                .orElse(0);
        // An automatic interpolation delay starts to come down only once the link has recovered.
        long settling = scenario.get(Settings.INTERPOLATION_MS) == Settings.AUTO
                ? AutoDelay.settlingMicros(Clocks.tickOf(scenario), scenario.get(Settings.SNAPSHOT_EVERY))
                : 0;
        // While a stream delivers its backlog, inputs come late, and steering takes that for a slow clock. It then
        // needs
        // as long again to give back the lead that it has built up.
        long unsteering =
                scenario.get(Settings.CLOCK_STEERING) && Fairness.isReliable(scenario, Channel.GAME) ? allowed : 0;
        return lastChange + allowed + draining + settling + unsteering;
    }

    private static Stream<Values> lastLinks(Scenario scenario) {
        return IntStream.rangeClosed(1, scenario.cast().size())
                .mapToObj(player -> Timetable.settingsAt(scenario, player, Long.MAX_VALUE))
                .flatMap(Direction::bothIn);
    }

    private static void checkInputBuffers(CheckedRun run, List<TraceEvent.InputGiven> ending) {
        long from = ending.get(0).micros();
        long to = ending.get(ending.size() - 1).micros();
        int wanted = run.scenario.get(Settings.INPUT_BUFFER);
        List<TraceEvent.InputsHeld> reports = run.events(TraceEvent.InputsHeld.class);
        for (int player : IntStream.rangeClosed(1, run.start.playerCount()).toArray()) {
            IntSummaryStatistics held = reports.stream()
                    .filter(report -> report.player() == player && from <= report.micros() && report.micros() <= to)
                    .mapToInt(TraceEvent.InputsHeld::count)
                    .summaryStatistics();
            run.require(
                    CheckKind.INPUT_BUFFER_DRAINS,
                    held.getCount() == 0 || held.getMin() <= wanted + SPARE_TICKS,
                    () -> "long after the last change of link the server always holds " + held.getMin()
                            + " or more of player" + player + "'s inputs, with input_buffer = " + wanted);
        }
    }

    /**
     * A link that is too thin for the game even when nothing has gone wrong has no normal lag to return to. It shows in
     * a packet that is dropped by a queue, or waits in one for more than two ticks.
     */
    private static boolean isCongestedAtTheEnd(CheckedRun calm) {
        long half = 500 * calm.result.metric(Metric.DURATION_MS);
        long longestTrip = longestLatencyMicros(calm.scenario)
                + SPARE_TICKS * Clocks.tickOf(calm.scenario).longestMicros();
        return calm.events(TraceEvent.Packet.class).stream()
                .filter(packet -> packet.micros() >= half)
                .anyMatch(packet -> packet.arrivalMicros().isEmpty()
                        || packet.arrivalMicros().get(0) - packet.micros() > longestTrip);
    }

    /** The latency of the slowest path between two machines that talk, after the last change. */
    private static long longestLatencyMicros(Scenario scenario) {
        LinkPlan links = Timetable.linksOf(scenario);
        Layout layout = Layout.of(scenario);
        return layout.addresses().stream()
                .flatMap(from -> layout.peersOf(from).stream().map(to -> links.between(from, to, Long.MAX_VALUE)))
                .mapToLong(LinkQuality::latencyMicros)
                .max()
                .orElse(0);
    }

    private static CheckedRun runOnTheLastLinks(Scenario scenario) {
        ScenarioTables tables = ScenarioTables.of(scenario);
        tables.all(Section.CHANGE).forEach(change -> change.put(Settings.AT_MS, 0));
        Scenario calm = tables.toScenario(List.of());
        List<TraceEvent> trace = new ArrayList<>();
        Result result = Workers.finish(calm, new Simulation(calm, trace::add));
        return new CheckedRun(calm, result, trace, true);
    }

    private static List<TraceEvent.InputGiven> lastQuarter(CheckedRun run) {
        int ticks = run.scenario.get(Settings.TICKS);
        return run.events(TraceEvent.InputGiven.class).stream()
                .filter(given -> given.number() > ticks - ticks / 4)
                .toList();
    }

    /**
     * For each input number of the last quarter, the mean over the players of the time from giving it to seeing it
     * confirmed: by everyone's inputs for its frame, or by a snapshot that is being drawn.
     */
    private static LongSummaryStatistics lags(CheckedRun run) {
        int ticks = run.scenario.get(Settings.TICKS);
        long[][] shownMicros = new long[run.start.playerCount() + 1][ticks + 1];
        for (TraceEvent.Confirmed frame : run.events(TraceEvent.Confirmed.class)) {
            shownMicros[frame.node()][Math.max(0, frame.frame() - run.scenario.openingFrames())] = frame.micros();
        }
        for (TraceEvent.Drew drew : run.events(TraceEvent.Drew.class)) {
            long[] shown = shownMicros[drew.node()];
            for (int number = drew.drawing().basisAck(); number > 0 && shown[number] == 0; number--) {
                shown[number] = drew.micros();
            }
        }
        return lastQuarter(run).stream()
                .collect(Collectors.groupingBy(
                        TraceEvent.InputGiven::number,
                        Collectors.averagingLong(given -> shownMicros[given.node()][given.number()] - given.micros())))
                .values()
                .stream()
                .mapToLong(Double::longValue)
                .summaryStatistics();
    }
}
