package synclab.runner.internal.measure;

import java.util.Arrays;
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
    private final List<? extends NodeLog> seats;
    private final List<Long> startsMicros;
    /** By seat: the inputs that were given before it started, which were never due on its screen. */
    private final long[] missed;

    /** By seat: how many of the other players' inputs have been due on its screen. */
    private final long[] due;

    private final LagMeter response = new LagMeter();
    private final LagMeter remote = new LagMeter();
    private final List<LagMeter> responseBySeat;
    private final List<UnseenInputs> ownUnseen;
    private final List<UnseenInputs> othersUnseen;
    private long inputs;

    public Lags(List<? extends NodeLog> seats, List<Long> startsMicros) {
        this.seats = seats;
        this.startsMicros = startsMicros;
        this.missed = new long[seats.size()];
        this.due = new long[seats.size()];
        this.responseBySeat = Stream.generate(LagMeter::new).limit(seats.size()).toList();
        this.ownUnseen = Stream.generate(UnseenInputs::new).limit(seats.size()).toList();
        this.othersUnseen =
                Stream.generate(UnseenInputs::new).limit(seats.size()).toList();
    }

    public long inputsGiven() {
        return inputs;
    }

    public void update(long nowMicros) {
        long given = 0;
        for (NodeLog seat : seats) {
            given += seat.inputsGiven();
        }
        inputs = given;
        long ownWaiting = 0;
        long othersWaiting = 0;
        for (NodeLog seat : seats) {
            long waiting = seat.isPlaying() ? seat.inputsGiven() - seat.ownShown() : 0;
            responseBySeat.get(seat.address() - 1).update(nowMicros, waiting);
            ownUnseen.get(seat.address() - 1).update(nowMicros, seat.inputsGiven(), waiting);
            ownWaiting += waiting;
            long fromOthers = given - seat.inputsGiven();
            long unseen = 0;
            if (!hasStarted(seat, nowMicros)) {
                missed[seat.address() - 1] = given;
            } else if (seat.isPlaying()) {
                due[seat.address() - 1] = fromOthers - missed[seat.address() - 1];
                unseen = Math.max(0, fromOthers - Math.max(seat.othersShown(), missed[seat.address() - 1]));
            }
            othersUnseen.get(seat.address() - 1).update(nowMicros, fromOthers, unseen);
            othersWaiting += unseen;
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
        return Arrays.stream(due).sum() > countOf(othersUnseen);
    }

    private void addMetrics(Map<Metric, Long> metrics, long nowMicros, UnaryOperator<List<UnseenInputs>> leftOut) {
        LongSummaryStatistics bySeat = new LongSummaryStatistics();
        for (NodeLog seat : seats) {
            List<UnseenInputs> unseen = leftOut.apply(List.of(ownUnseen.get(seat.address() - 1)));
            if (seat.inputsGiven() > countOf(unseen)) {
                bySeat.accept(mean(responseBySeat.get(seat.address() - 1), nowMicros, seat.inputsGiven(), unseen));
            }
        }
        metrics.put(Metric.RESPONSE_MS, mean(response, nowMicros, inputs, leftOut.apply(ownUnseen)));
        metrics.put(
                Metric.REMOTE_LAG_MS, mean(remote, nowMicros, Arrays.stream(due).sum(), leftOut.apply(othersUnseen)));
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

    private boolean hasStarted(NodeLog seat, long nowMicros) {
        return nowMicros > startsMicros.get(seat.address() - 1);
    }
}
