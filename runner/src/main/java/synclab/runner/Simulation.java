package synclab.runner;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import synclab.core.Cheat;
import synclab.core.Player;
import synclab.core.World;
import synclab.core.internal.engine.GameFault;
import synclab.net.VirtualTime;
import synclab.net.Wiretap;
import synclab.runner.internal.causes.Causes;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.internal.match.CatchUp;
import synclab.runner.internal.match.Match;
import synclab.runner.internal.measure.Journal;
import synclab.runner.internal.measure.Lags;
import synclab.runner.internal.measure.NodeLog;
import synclab.runner.internal.notes.OverlappingStarts;
import synclab.runner.internal.notes.ReplacedSettings;
import synclab.runner.internal.setup.Site;
import synclab.runner.internal.setup.Testbed;
import synclab.runner.internal.stuck.Patience;
import synclab.runner.internal.stuck.StuckCause;
import synclab.runner.scenario.Expectation;
import synclab.runner.scenario.Keys;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** One scenario on one engine, in virtual time. It can run at once or be advanced bit by bit. */
public final class Simulation {
    private final Scenario scenario;
    private final boolean hasReplacements;
    private final VirtualTime time = new VirtualTime();
    private final Journal journal;
    private final Testbed testbed;
    private final Match match;
    private final Lags lags;
    private final CatchUp[] catchUps;
    /** When the last player starts. Waiting until then does not count as being stuck. */
    private final long lastStartMicros;

    private final long stopMicros;

    private long progress;

    /** When the wait for more progress began, and how many connections had been given up by then. */
    private long waitingSinceMicros;

    private long disconnectsBefore;
    private long deadlineMicros;
    private boolean settled;
    private @Nullable RuntimeException failure;

    /** With no trace, no event is built, and memory does not grow with the length of the run. */
    public Simulation(Scenario scenario, @Nullable Consumer<TraceEvent> trace) {
        this(scenario, Parts.STANDARD, trace);
    }

    /** The same, with some parts of the engines replaced. */
    public Simulation(Scenario scenario, Parts parts, @Nullable Consumer<TraceEvent> trace) {
        this(scenario, parts, trace, Site.SIMULATED);
    }

    Simulation(Scenario scenario, Parts parts, @Nullable Consumer<TraceEvent> trace, Site site) {
        this.scenario = scenario;
        this.hasReplacements = parts != Parts.STANDARD;
        this.journal = new Journal(time, trace);
        if (!hasReplacements) {
            journal.trustHashes();
        }
        this.testbed = new Testbed(scenario, time, journal, site, parts.net(scenario));
        journal.explainWith(() -> Causes.of(scenario, testbed, site));
        this.match = Match.of(scenario, testbed, parts);
        this.lags = new Lags(match.seats(), testbed.startsMicros());
        this.catchUps = CatchUp.ofLatecomers(scenario).toArray(new CatchUp[0]);
        this.lastStartMicros = Math.max(
                Collections.max(testbed.startsMicros()), testbed.wiring().matchStartMicros());
        this.stopMicros = scenario.settings()
                .find(Settings.STOP_MS)
                .map(millis -> 1000L * millis)
                .orElse(Long.MAX_VALUE);
        restartWait();
    }

    public static Result run(Scenario scenario) {
        return new Simulation(scenario, null).finish();
    }

    /** Runs to the end. */
    public Result finish() {
        advanceTo(Long.MAX_VALUE);
        return result();
    }

    /** Runs everything up to and including this moment, unless the run ends first. */
    public void advanceTo(long micros) {
        try {
            runUntil(micros);
        } catch (RuntimeException e) {
            if (!hasReplacements && !(e instanceof GameFault)) {
                throw e;
            }
            failure = e;
        }
    }

    /** What a game or a replacement part threw, or made its engine throw. It ended the run at {@link #nowMicros}. */
    public Optional<RuntimeException> failure() {
        return Optional.ofNullable(failure);
    }

    private void runUntil(long micros) {
        while (!isOver()) {
            long next = Math.min(time.nextMicros(), Math.min(deadlineMicros, stopMicros));
            if (next > micros) {
                return;
            }
            time.advanceTo(next);
            if (journal.tally().takeNews()) {
                takeStock();
            }
            if (time.nowMicros() == waitingSinceMicros + Patience.USUAL_MICROS) {
                deadlineMicros = waitingSinceMicros + new Patience(scenario, match).micros(time.nowMicros());
            }
        }
    }

    public boolean isOver() {
        return !isMidGame() || time.nowMicros() >= stopMicros;
    }

    /** Whether the game itself has not ended: it is still running, or was cut off by {@code stop_ms}. */
    private boolean isMidGame() {
        return !settled && failure == null && time.nowMicros() < deadlineMicros;
    }

    /** The time of the last thing that happened. */
    public long nowMicros() {
        return time.nowMicros();
    }

    /** The world before any input, with every player where it first appears. */
    public World start() {
        return testbed.start();
    }

    /** Hands player 1 to these keys from now on: keyboard play. */
    public void steer(Keys keys) {
        steer(1, keys);
    }

    /** Hands any player to these keys from now on. */
    public void steer(int player, Keys keys) {
        testbed.steer(player, keys);
    }

    /**
     * Gives the links what {@code changed} says of them, from now on. If it differs from this run's scenario only in
     * {@code [[change]]} tables about links, at moments still to come, the run is the one that it gives from the start.
     */
    public void followLinksOf(Scenario changed) {
        testbed.wiring().followLinksOf(changed);
    }

    /** Whether a metric has had anything to measure. Until an input has shown, the lags are 0 and mean nothing. */
    public boolean hasMeasured(Metric metric) {
        return switch (metric) {
            case RESPONSE_MS, BEST_RESPONSE_MS, WORST_RESPONSE_MS -> !isMidGame() || lags.hasResponse();
            case REMOTE_LAG_MS, REMOTE_LAG_P95_MS -> !isMidGame() || lags.hasRemoteLag();
            case KEY_TO_SCREEN_MS, KEY_TO_SCREEN_P95_MS, BEST_KEY_TO_SCREEN_MS, WORST_KEY_TO_SCREEN_MS ->
                !isMidGame() || testbed.screens().hasFollowedAKey();
            case VIEW_ERROR -> !isMidGame() || testbed.screens().hasViewError();
            case GAME_SPEED_PERCENT -> !isMidGame() || lags.inputsGiven() > 0;
            default -> true;
        };
    }

    /** Passes every packet from now on, with its bytes, to the wiretap. */
    public void tap(Wiretap wiretap) {
        testbed.traffic().tap(wiretap);
    }

    /** The verdict; before the run is over, the verdict so far. */
    public Result result() {
        Map<Metric, Long> metrics = metrics();
        List<Check> checks = new ArrayList<>(List.of(finished(requireNonNull(metrics.get(Metric.UNPLAYED_INPUTS)))));
        if (!expects(match.agreementMetric())) {
            checks.add(isMidGame() ? match.agreementSoFar() : match.agreement());
        }
        for (Expectation expectation : scenario.expectations()) {
            checks.add(Check.of(expectation, requireNonNull(metrics.get(expectation.metric()))));
        }
        return new Result(
                scenario.get(Settings.NAME),
                scenario.get(Settings.ENGINE),
                scenario.get(Settings.SEED),
                journal.tally().digest(),
                metrics,
                checks,
                match.nodes().stream()
                        .map(log -> new Result.NodeState(log.address(), log.world()))
                        .toList(),
                match.diagnosis(),
                Stream.concat(OverlappingStarts.notes(scenario).stream(), ReplacedSettings.notes(scenario).stream())
                        .toList());
    }

    private void takeStock() {
        Match.Standing standing = match.standing();
        lags.update(time.nowMicros());
        for (CatchUp catchUp : catchUps) {
            catchUp.update(testbed, match, standing.moment());
        }
        if (lags.inputsGiven() + standing.progress() > progress) {
            progress = lags.inputsGiven() + standing.progress();
            restartWait();
        }
        settled = standing.settled();
    }

    private void restartWait() {
        waitingSinceMicros = Math.max(time.nowMicros(), lastStartMicros);
        deadlineMicros = waitingSinceMicros + Patience.USUAL_MICROS;
        disconnectsBefore = testbed.wiring().log().disconnects();
    }

    private Map<Metric, Long> metrics() {
        Map<Metric, Long> metrics = journal.tally().metrics();
        metrics.put(Metric.DURATION_MS, time.nowMicros() / 1000);
        if (isMidGame()) {
            lags.addMetricsSoFar(metrics, time.nowMicros());
            match.addMetricsSoFar(metrics);
        } else {
            lags.addMetrics(metrics, time.nowMicros());
            match.addMetrics(metrics);
        }
        testbed.screens().addMetrics(metrics, time.nowMicros(), !isMidGame());
        journal.things().ifPresent(things -> things.addMetrics(metrics));
        testbed.wiring().log().addMetrics(metrics);
        testbed.wiring().natLog().addMetrics(metrics);
        testbed.traffic().addMetrics(metrics, time.nowMicros());
        for (NodeLog seat : match.seats()) {
            if (seat.isPlaying() && !isMidGame()) {
                metrics.merge(
                        Metric.UNPLAYED_INPUTS,
                        (long) seat.inputCount() - match.inputsPlayed(seat.address()),
                        Long::sum);
            }
            if (scenario.cast().get(seat.address() - 1).get(Settings.CHEAT) == Cheat.MAPHACK) {
                long share = 100L * entityCount(seat.world()) / Math.max(1, entityCount(match.truth()));
                metrics.merge(Metric.MAPHACK_PERCENT, Math.min(100, share), Math::max);
            }
        }
        return metrics;
    }

    private static long entityCount(World world) {
        return world.players().stream().filter(Player::present).count()
                + world.coins().size()
                + world.units().size();
    }

    private boolean expects(Metric metric) {
        return scenario.expectations().stream().anyMatch(expectation -> expectation.metric() == metric);
    }

    /** A run settles with inputs unplayed only if its host left, which fails unless the scenario expects it. */
    private Check finished(long unplayed) {
        long millis = time.nowMicros() / 1000;
        if (failure != null) {
            return CheckKind.FINISHED.check(false, "stopped after " + millis + " ms: " + failure.getMessage());
        }
        if (settled && unplayed > 0) {
            return CheckKind.FINISHED.check(
                    expects(Metric.UNPLAYED_INPUTS),
                    "the host left, so the game ended after " + millis + " ms with " + unplayed + " inputs unplayed");
        }
        if (settled) {
            return CheckKind.FINISHED.check(true, "settled after " + millis + " ms");
        }
        if (!isOver()) {
            return CheckKind.FINISHED.check(false, "still running: " + match.holdUp());
        }
        if (isMidGame()) {
            return CheckKind.FINISHED.check(true, "stopped by stop_ms after " + millis + " ms");
        }
        Optional<String> cause = new StuckCause(
                        scenario, match, testbed.wiring().natLog(), time.nowMicros())
                .find(waitingSinceMicros, testbed.wiring().log().disconnects() - disconnectsBefore);
        return CheckKind.FINISHED.check(
                false,
                "no progress for " + (deadlineMicros - waitingSinceMicros) / 1_000_000 + " s: " + match.holdUp()
                        + cause.map(found -> ". " + found).orElse(""));
    }
}
