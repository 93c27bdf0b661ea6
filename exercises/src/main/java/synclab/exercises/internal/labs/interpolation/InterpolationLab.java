package synclab.exercises.internal.labs.interpolation;

import java.util.List;
import synclab.exercises.api.Interpolation;
import synclab.exercises.api.Point;
import synclab.exercises.internal.labkit.CodeLabDefinition;
import synclab.exercises.internal.referee.StudentClass;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.Parts;

/** Declares the checks and the wrong answers of lab 4, and holds its direct cases. */
public final class InterpolationLab extends CodeLabDefinition {
    public InterpolationLab() {
        super(4, "interpolation", "Interpolation", Interpolation.class, new InterpolationSequences());
        direct(
                "between",
                2,
                "A player is drawn part of the way from one snapshot to the next",
                InterpolationLab::between);
        direct("uneven", 1, "A lost snapshot leaves a longer gap, crossed at the same pace", InterpolationLab::uneven);
        direct(
                "buffer",
                2,
                "The two snapshots around the moment count, whenever they arrived",
                InterpolationLab::buffer);
        direct("ends", 1, "Before the first snapshot and after the last, the player stands", InterpolationLab::ends);
        inEngine("rare-snapshots", 1, "Five snapshots a second look like twenty");
        inEngine("bad-link", 1, "The others glide through loss and jitter");
        wrong("divides-first", "between");
        wrong("even-spacing", "uneven");
        wrong("last-two", "buffer");
        quiz(new InterpolationQuestion());
    }

    @Override
    public Parts parts(StudentClass student) {
        return InterpolationAdapter.parts(student);
    }

    static Interpolation create(StudentClass student) {
        return student.make(Interpolation.class, InterpolationReferee::new);
    }

    private static void between(StudentClass student, Luck luck) {
        follow(create(student), luck, 100, 100);
    }

    private static void uneven(StudentClass student, Luck luck) {
        follow(create(student), luck, 100, 100 * luck.between(2, 4), 100, 50);
        Interpolation outage = create(student);
        outage.onSnapshot(0, luck.point(0, 9000));
        outage.onSnapshot(60_000, luck.point(200_000, 250_000));
        outage.positionAt(luck.between(30_000, 50_000));
    }

    /** Each snapshot comes just as it is needed. */
    private static void follow(Interpolation interpolation, Luck luck, int... gaps) {
        int time = 100 * luck.between(1, 50);
        interpolation.onSnapshot(time, luck.point(0, 9000));
        for (int gap : gaps) {
            interpolation.onSnapshot(time + gap, luck.point(0, 9000));
            interpolation.positionAt(time + luck.between(1, gap / 2));
            interpolation.positionAt(time + luck.between(gap / 2, gap - 1));
            time += gap;
            interpolation.positionAt(time);
        }
    }

    private static void buffer(StudentClass student, Luck luck) {
        Interpolation interpolation = create(student);
        List<Point> places = luck.several(6, () -> luck.point(0, 9000));
        int start = 100 * luck.between(1, 50);
        for (int index : new int[] {0, 1, 2, 3}) {
            interpolation.onSnapshot(start + 100 * index, places.get(index));
        }
        interpolation.positionAt(start + luck.between(10, 90));
        for (int index : new int[] {5, 4, 4, 0}) {
            interpolation.onSnapshot(start + 100 * index, places.get(index));
        }
        for (int index = 1; index < 5; index++) {
            interpolation.positionAt(start + 100 * index + luck.between(10, 90));
        }
    }

    private static void ends(StudentClass student, Luck luck) {
        Interpolation interpolation = create(student);
        int start = 100 * luck.between(5, 50);
        interpolation.onSnapshot(start, luck.point(100, 9000));
        interpolation.positionAt(start - 200);
        interpolation.onSnapshot(start + 100, luck.point(100, 9000));
        interpolation.positionAt(start - 100);
        interpolation.positionAt(start + 100 + luck.between(100, 900));
    }
}
