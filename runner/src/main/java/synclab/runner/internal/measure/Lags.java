package synclab.runner.internal.measure;

import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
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
    private long inputs;

    public Lags(List<? extends NodeLog> seats, List<Long> startsMicros) {
        this.seats = seats;
        this.startsMicros = startsMicros;
        this.missed = new long[seats.size()];
        this.due = new long[seats.size()];
        this.responseBySeat = Stream.generate(LagMeter::new).limit(seats.size()).toList();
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
            ownWaiting += waiting;
            long fromOthers = given - seat.inputsGiven();
            if (!hasStarted(seat, nowMicros)) {
                missed[seat.address() - 1] = given;
            } else if (seat.isPlaying()) {
                due[seat.address() - 1] = fromOthers - missed[seat.address() - 1];
                othersWaiting += Math.max(0, fromOthers - Math.max(seat.othersShown(), missed[seat.address() - 1]));
            }
        }
        response.update(nowMicros, ownWaiting);
        remote.update(nowMicros, othersWaiting);
    }

    public void addMetrics(Map<Metric, Long> metrics, long nowMicros) {
        LongSummaryStatistics bySeat = seats.stream()
                .filter(seat -> seat.inputsGiven() > 0)
                .mapToLong(seat -> responseBySeat.get(seat.address() - 1).meanMillis(nowMicros, seat.inputsGiven()))
                .summaryStatistics();
        metrics.put(Metric.RESPONSE_MS, response.meanMillis(nowMicros, inputs));
        metrics.put(
                Metric.REMOTE_LAG_MS,
                remote.meanMillis(nowMicros, Arrays.stream(due).sum()));
        metrics.put(Metric.BEST_RESPONSE_MS, inputs == 0 ? 0 : bySeat.getMin());
        metrics.put(Metric.WORST_RESPONSE_MS, inputs == 0 ? 0 : bySeat.getMax());
    }

    private boolean hasStarted(NodeLog seat, long nowMicros) {
        return nowMicros > startsMicros.get(seat.address() - 1);
    }
}
