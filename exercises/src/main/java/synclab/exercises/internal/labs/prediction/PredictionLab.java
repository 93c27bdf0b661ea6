package synclab.exercises.internal.labs.prediction;

import synclab.core.Rules;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.api.Prediction;
import synclab.exercises.internal.labkit.ApiValues;
import synclab.exercises.internal.labkit.CodeLabDefinition;
import synclab.exercises.internal.referee.StudentClass;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.Parts;

/** Declares the checks and the wrong answers of lab 3, and holds its direct cases. */
public final class PredictionLab extends CodeLabDefinition {
    public PredictionLab() {
        super(3, "prediction", "Prediction and reconciliation", Prediction.class, new PredictionSequences());
        direct("predicts", 1, "The player moves at once, from wherever the server put it", PredictionLab::predicts);
        direct(
                "replays",
                3,
                "Inputs that a snapshot does not cover are replayed, and no others",
                PredictionLab::replays);
        direct("late", 2, "An overtaken snapshot changes nothing", PredictionLab::late);
        inEngine("slow-server", 1, "A slower server causes only small corrections");
        inEngine("bad-link", 1, "Loss and jitter alone cause no correction");
        wrong("snaps", "replays");
        wrong("replays-acknowledged", "replays");
        wrong("stale-snapshot", "late");
        quiz(new PredictionQuestion());
    }

    @Override
    public Parts parts(StudentClass student) {
        return PredictionAdapter.parts(student);
    }

    static Prediction create(StudentClass student, Point start, Prediction.Mover mover) {
        return student.make(
                Prediction.class,
                (answer, suspects) -> new PredictionReferee(answer, suspects, start, mover),
                start,
                mover);
    }

    private static void predicts(StudentClass student, Luck luck) {
        Walk walk = new Walk(student, luck);
        walk.snapshot(2, 0);
        walk.inputs(3);
    }

    private static void replays(StudentClass student, Luck luck) {
        Walk walk = new Walk(student, luck);
        int ack = luck.between(1, 3);
        walk.inputs(ack + luck.between(2, 3));
        walk.snapshot(7, ack);
        walk.inputs(2);
        walk.snapshot(8, ack + 2);
        walk.snapshot(9, ack + 2);
        walk.inputs(1);
    }

    private static void late(StudentClass student, Luck luck) {
        Walk walk = new Walk(student, luck);
        walk.snapshot(4, 0);
        walk.snapshot(2, 0);
        walk.inputs(2);
        walk.snapshot(3, 0);
        walk.inputs(1);
    }

    /** A player who goes only right and down, so that no two mistakes lead to the same place. */
    private static final class Walk {
        private final Luck luck;
        private final Prediction prediction;
        private int given;

        Walk(StudentClass student, Luck luck) {
            Rules rules = new Rules(64, 10 * luck.between(5, 30), false, 0);
            this.luck = luck;
            this.prediction = create(
                    student,
                    place(),
                    (from, key) -> ApiValues.point(
                            rules.ahead(ApiValues.position(from), ApiValues.input(key), rules.speed())));
        }

        void inputs(int count) {
            for (int i = 0; i < count; i++) {
                prediction.onInput(++given, luck.oneIn(2) ? Key.RIGHT : Key.DOWN);
            }
        }

        void snapshot(int tick, int ack) {
            prediction.onSnapshot(tick, ack, place());
        }

        private Point place() {
            return new Point(10 * luck.between(100, 500), 10 * luck.between(100, 500));
        }
    }
}
