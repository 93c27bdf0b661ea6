package synclab.exercises.internal.labs.prediction;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import synclab.core.Correction;
import synclab.core.Host;
import synclab.core.Input;
import synclab.core.NumberedQueue;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.Seat;
import synclab.core.World;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.api.Prediction;
import synclab.exercises.internal.labkit.ApiValues;
import synclab.exercises.internal.referee.StudentClass;
import synclab.runner.Parts;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.statesync.Confirmed;
import synclab.statesync.Predictor;
import synclab.statesync.StateSyncParts;

/**
 * Makes the student's {@link Prediction} a client's {@link Predictor}. The client filters out overtaken snapshots, but
 * in the lab that is the student's job. So this adapter hands over an old snapshot again now and then.
 */
final class PredictionAdapter implements Predictor {
    private static final int LATE_COPY_EVERY = 5;

    private final Seat seat;
    private final Prediction prediction;
    /**
     * The position after each pending input, minus the sum of corrections at that time. Adding the current sum gives
     * the prediction as corrected since.
     */
    private final NumberedQueue<Position> guesses = new NumberedQueue<>(Integer.MAX_VALUE);

    private final List<Confirmed> recent = new ArrayList<>();
    private Position present;
    private Position corrections = new Position(0, 0);
    private @Nullable World surroundings;
    private long nowMicros;

    private PredictionAdapter(StudentClass student, Seat seat, Position start) {
        this.seat = seat;
        this.present = start;
        this.prediction = PredictionLab.create(student, ApiValues.point(start), this::move);
    }

    static Parts parts(StudentClass student) {
        return new Parts() {
            @Override
            public StateSyncParts stateSync(Scenario scenario) {
                return new StateSyncParts() {
                    @Override
                    public Predictor predictor(Seat seat, Position start, Predictor usual) {
                        return scenario.get(Settings.PREDICTION) ? new PredictionAdapter(student, seat, start) : usual;
                    }
                };
            }
        };
    }

    @Override
    public void onInput(Host host, Input input, World confirmed) {
        surroundings = confirmed;
        nowMicros = host.nowMicros();
        present = ApiValues.position(prediction.onInput(guesses.last() + 1, ApiValues.key(input)));
        guesses.add(plus(present, -1, corrections));
    }

    @Override
    public Optional<Correction> onSnapshot(Host host, Confirmed snapshot) {
        if (!snapshot.world().has(seat.player())) {
            return Optional.empty();
        }
        surroundings = snapshot.world();
        nowMicros = host.nowMicros();
        int ack = snapshot.ack();
        Position authoritative = snapshot.world().position(seat.player());
        Position predicted = guesses.holds(ack) ? plus(guesses.get(ack), 1, corrections) : authoritative;
        if (guesses.holds(ack)) {
            host.probe().predictionChecked(ack, predicted, authoritative);
            guesses.discardThrough(ack);
        }
        Position before = present;
        deliver(snapshot);
        recent.add(snapshot);
        if (recent.size() == LATE_COPY_EVERY) {
            deliver(recent.get(0));
            recent.clear();
        }
        if (present.equals(before)) {
            return Optional.empty();
        }
        corrections = plus(plus(corrections, 1, present), -1, before);
        Correction correction = new Correction(ack, predicted, authoritative, guesses.size(), before, present);
        host.probe().corrected(correction);
        return Optional.of(correction);
    }

    @Override
    public Player own(World confirmed) {
        return confirmed.player(seat.player()).at(present);
    }

    /** Does nothing: only a cheating client jumps, and the lab's interface has no way to. */
    @Override
    public void jumpTo(Position place) {}

    private void deliver(Confirmed snapshot) {
        Point position = ApiValues.point(snapshot.world().position(seat.player()));
        present = ApiValues.position(prediction.onSnapshot(snapshot.tick(), snapshot.ack(), position));
    }

    private Point move(Point from, Key key) {
        World world = Objects.requireNonNull(surroundings).withPosition(seat.player(), ApiValues.position(from));
        return ApiValues.point(seat.rules()
                .at(nowMicros)
                .move(world, seat.player(), ApiValues.input(key))
                .position(seat.player()));
    }

    private static Position plus(Position first, int sign, Position second) {
        return new Position(first.x() + sign * second.x(), first.y() + sign * second.y());
    }
}
