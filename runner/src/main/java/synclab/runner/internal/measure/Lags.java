package synclab.runner.internal.measure;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import synclab.runner.scenario.Metric;

/**
 * Measures how long inputs take to show on screen, both their own player's and the other players'. The screens of
 * spectators, and of players who have left or not yet started, do not count.
 */
public final class Lags {
    /** The waits on one player's screen. */
    private static final class SeatLags {
        final NodeLog log;
        final long startMicros;
        final LagMeter response = new LagMeter();
        final UnseenInputs ownUnseen = new UnseenInputs();
        final UnseenInputs othersUnseen = new UnseenInputs();

        /** The inputs that were given before it started, which were never due on its screen. */
        long missed;

        /** How many of the other players' inputs have been due on its screen. */
        long due;

        SeatLags(NodeLog log, long startMicros) {
            this.log = log;
            this.startMicros = startMicros;
        }

        void update(long nowMicros, long givenByAll) {
            long waiting = log.isPlaying() ? log.inputsGiven() - log.ownShown() : 0;
            response.update(nowMicros, waiting);
            ownUnseen.update(nowMicros, log.inputsGiven(), waiting);

            long fromOthers = givenByAll - log.inputsGiven();
            long unseen = 0;
            // A late player who has yet to be admitted is like one who has yet to start.
            if (log.inputCount() == 0 || nowMicros <= startMicros) {
                missed = givenByAll;
            } else if (log.isPlaying()) {
                due = fromOthers - missed;
                unseen = Math.max(0, fromOthers - Math.max(log.othersShown(), missed));
            }
            othersUnseen.update(nowMicros, fromOthers, unseen);
        }
    }

    private final SeatLags[] seats;
    private final LagMeter response = new LagMeter();
    private final LagMeter remote = new LagMeter();
    private final List<UnseenInputs> ownUnseen;
    private final List<UnseenInputs> othersUnseen;
    private long inputs;

    public Lags(List<? extends NodeLog> logs, List<Long> startsMicros) {
        this.seats = logs.stream()
                .map(log -> new SeatLags(log, startsMicros.get(log.address() - 1)))
                .toArray(SeatLags[]::new);
        this.ownUnseen = Stream.of(seats).map(seat -> seat.ownUnseen).toList();
        this.othersUnseen = Stream.of(seats).map(seat -> seat.othersUnseen).toList();
    }

    public long inputsGiven() {
        return inputs;
    }

    public void update(long nowMicros) {
        long given = 0;
        for (SeatLags seat : seats) {
            given += seat.log.inputsGiven();
        }
        inputs = given;
        long ownWaiting = 0;
        long othersWaiting = 0;
        for (SeatLags seat : seats) {
            seat.update(nowMicros, given);
            ownWaiting += seat.ownUnseen.count();
            othersWaiting += seat.othersUnseen.count();
        }
        response.update(nowMicros, ownWaiting);
        remote.update(nowMicros, othersWaiting);
    }

    /** The means of a run that has come to its end, in which an input that was never seen waited until then. */
    public void addMetrics(Map<Metric, Long> metrics, long nowMicros) {
        addMetrics(metrics, nowMicros, unseen -> List.of());
    }

    /** The means of a run that is cut off in mid-game. They are over the inputs that have been seen. */
    public void addMetricsSoFar(Map<Metric, Long> metrics, long nowMicros) {
        addMetrics(metrics, nowMicros, unseen -> unseen);
    }

    /** Whether any input has shown on its own player's screen. */
    public boolean hasResponse() {
        return inputs > countOf(ownUnseen);
    }

    /** Whether any input has shown on another player's screen. */
    public boolean hasRemoteLag() {
        return dueInAll() > countOf(othersUnseen);
    }

    private void addMetrics(Map<Metric, Long> metrics, long nowMicros, UnaryOperator<List<UnseenInputs>> leftOut) {
        LongSummaryStatistics bySeat = new LongSummaryStatistics();
        for (SeatLags seat : seats) {
            List<UnseenInputs> unseen = leftOut.apply(List.of(seat.ownUnseen));
            if (seat.log.inputsGiven() > countOf(unseen)) {
                bySeat.accept(mean(seat.response, nowMicros, seat.log.inputsGiven(), unseen));
            }
        }
        metrics.put(Metric.RESPONSE_MS, mean(response, nowMicros, inputs, leftOut.apply(ownUnseen)));
        metrics.put(Metric.REMOTE_LAG_MS, mean(remote, nowMicros, dueInAll(), leftOut.apply(othersUnseen)));
        metrics.put(Metric.BEST_RESPONSE_MS, bySeat.getCount() == 0 ? 0 : bySeat.getMin());
        metrics.put(Metric.WORST_RESPONSE_MS, bySeat.getCount() == 0 ? 0 : bySeat.getMax());
    }

    private static long mean(LagMeter meter, long nowMicros, long given, List<UnseenInputs> leftOut) {
        long waited =
                leftOut.stream().mapToLong(each -> each.waitedMicros(nowMicros)).sum();
        return meter.meanMillis(nowMicros, given - countOf(leftOut), waited);
    }

    private static long countOf(List<UnseenInputs> unseen) {
        return unseen.stream().mapToLong(UnseenInputs::count).sum();
    }

    private long dueInAll() {
        return Stream.of(seats).mapToLong(seat -> seat.due).sum();
    }
}
