package synclab.exercises.internal.labs.lagcompensation;

import java.util.List;
import synclab.exercises.api.Point;
import synclab.exercises.api.Rewind;
import synclab.exercises.internal.labkit.CodeLabDefinition;
import synclab.exercises.internal.referee.StudentClass;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.Parts;

/** Declares the checks and the wrong answers of lab 6, and holds its direct cases. */
public final class RewindLab extends CodeLabDefinition {
    private static final int TICK_MS = 50;
    private static final int PLAYERS = 3;

    public RewindLab() {
        super(6, "lag-compensation", "Lag compensation", Rewind.class, new RewindSequences());
        direct("round-trip", 2, "The others go back by the round trip, and the shooter does not", RewindLab::roundTrip);
        direct("view", 2, "They go back by the interpolation delay too, to between two ticks", RewindLab::view);
        direct("cap", 2, "Nobody goes back beyond the cap, or before the game began", RewindLab::cap);
        inEngine("sniper", 1, "A sniper 250 ms away hits all that it aims at");
        inEngine("too-far", 1, "A sniper beyond the cap gets only the cap");
        wrong("judges-present", "round-trip");
        wrong("forgets-interpolation", "view");
        wrong("no-cap", "cap");
        quiz(new RewindQuestion());
    }

    @Override
    public Parts parts(StudentClass student) {
        return RewindAdapter.parts(student);
    }

    static Rewind create(StudentClass student, int capMillis) {
        return student.make(
                Rewind.class, (answer, suspects) -> new RewindReferee(answer, suspects, capMillis), capMillis);
    }

    private static void roundTrip(StudentClass student, Luck luck) {
        ShootingGallery gallery = new ShootingGallery(student, luck, 1000);
        gallery.ticks(6);
        gallery.shoot(2 * TICK_MS * luck.between(1, 2), 0);
    }

    private static void view(StudentClass student, Luck luck) {
        ShootingGallery gallery = new ShootingGallery(student, luck, 1000);
        gallery.ticks(6);
        gallery.shoot(2 * TICK_MS, TICK_MS * luck.between(1, 3));
        gallery.shoot(2 * TICK_MS + luck.between(1, TICK_MS - 1), 2 * TICK_MS);
    }

    private static void cap(StudentClass student, Luck luck) {
        int cap = TICK_MS * luck.between(4, 6) + luck.between(1, TICK_MS - 1);
        ShootingGallery gallery = new ShootingGallery(student, luck, cap);
        gallery.ticks(3);
        gallery.shoot(cap, 0);
        gallery.ticks(12);
        gallery.shoot(cap + TICK_MS * luck.between(1, 4), 0);
        gallery.shoot(cap - 20, 100);
    }

    /** A server whose players leap about, so that no two moments look alike. */
    private static final class ShootingGallery {
        private final Luck luck;
        private final Rewind rewind;
        private int nowMillis;

        ShootingGallery(StudentClass student, Luck luck, int capMillis) {
            this.luck = luck;
            this.rewind = create(student, capMillis);
        }

        void ticks(int count) {
            for (int tick = 0; tick < count; tick++) {
                rewind.remember(nowMillis, places());
                nowMillis += TICK_MS;
            }
        }

        void shoot(int roundTripMillis, int interpolationMillis) {
            rewind.rewind(
                    new Rewind.Shot(luck.between(1, PLAYERS), nowMillis, roundTripMillis, interpolationMillis),
                    places());
        }

        private List<Point> places() {
            return luck.several(PLAYERS, () -> luck.point(0, 9000));
        }
    }
}
