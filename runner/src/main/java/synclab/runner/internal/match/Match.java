package synclab.runner.internal.match;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import synclab.core.World;
import synclab.runner.Check;
import synclab.runner.Diagnosis;
import synclab.runner.Parts;
import synclab.runner.internal.measure.NodeLog;
import synclab.runner.internal.setup.Testbed;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** One engine's nodes on the testbed, and that engine's meaning of "done" and "in agreement". */
public interface Match {
    /**
     * How far the nodes have got.
     *
     * @param progress grows whenever any node gets nearer to the end
     * @param moment the frame or tick that the game as a whole has reached
     */
    record Standing(long progress, int moment, boolean settled) {}

    static Match of(Scenario scenario, Testbed testbed, Parts parts) {
        return switch (scenario.get(Settings.ENGINE)) {
            case LOCKSTEP, ROLLBACK ->
                new LockstepMatch(scenario, testbed, PartsWithSettings.forLockstep(scenario, testbed, parts));
            case STATESYNC ->
                new StateSyncMatch(scenario, testbed, PartsWithSettings.forStateSync(scenario, testbed, parts));
            case ECHO -> new EchoMatch(scenario, testbed);
        };
    }

    /** The nodes that have a picture of the world. */
    List<? extends NodeLog> nodes();

    /** The players and spectators, by number. */
    List<? extends NodeLog> seats();

    /** Called after every instant at which a node did something. It brings the seats' counts of inputs shown up to date. */
    Standing standing();

    /** The frame or tick that a seat's picture has reached. */
    int momentShownTo(int seat);

    /** How many of a player's inputs have taken effect for good. */
    int inputsPlayed(int player);

    /** The frames that a seat never ran, because it started from another peer's state. */
    default int framesSkipped(int seat) {
        return 0;
    }

    /** The true world: the server's or, among peers, the first peer's. */
    World truth();

    /** Says, for the verdict, what a run that has not settled is waiting for. */
    String holdUp();

    /**
     * The size of the last snapshot sent to this seat, which is of no use until all of it has arrived. It is 0 for
     * engines that send only inputs, since those can go one at a time.
     */
    default int indivisibleBytes(int seat) {
        return 0;
    }

    /** Whether the nodes agree on the world. */
    Check agreement();

    /** The same in mid-game, when what is still on its way cannot be held against them. */
    default Check agreementSoFar() {
        return agreement();
    }

    /** An expectation on this metric replaces {@link #agreement}, so a scenario can fail on purpose. */
    Metric agreementMetric();

    /** Adds the metrics that no single node can report. */
    default void addMetrics(Map<Metric, Long> metrics) {}

    /** The same in mid-game. */
    default void addMetricsSoFar(Map<Metric, Long> metrics) {
        addMetrics(metrics);
    }

    default Optional<Diagnosis> diagnosis() {
        return Optional.empty();
    }
}
