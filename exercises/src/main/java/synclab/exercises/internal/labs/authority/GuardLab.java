package synclab.exercises.internal.labs.authority;

import synclab.exercises.api.Guard;
import synclab.exercises.api.Point;
import synclab.exercises.internal.labkit.CodeLabDefinition;
import synclab.exercises.internal.referee.StudentClass;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.Parts;

/** Declares the checks and the wrong answers of lab 7, and holds its direct cases. */
public final class GuardLab extends CodeLabDefinition {
    public GuardLab() {
        super(7, "authority", "Server authority", Guard.class, new GuardSequences());
        direct("sender", 2, "Only a player's latest connection speaks for that player", GuardLab::sender);
        direct("step", 1, "A step goes along one axis, and no further than the speed", GuardLab::step);
        direct("rate", 2, "No player gets more inputs than ticks have passed", GuardLab::rate);
        direct("burst", 1, "A player who was cut off catches up, and gets no more", GuardLab::burst);
        inEngine("cheats", 1, "A teleporter, a speed hack and an impostor all get nowhere");
        inEngine("outage", 1, "An honest player catches up after an outage, beside a cheat");
        wrong("step-size-only", "rate");
        wrong("trusts-sender", "sender");
        wrong("refuses-burst", "burst");
    }

    @Override
    public Parts parts(StudentClass student) {
        return GuardAdapter.parts(student);
    }

    static Guard create(StudentClass student, int speed) {
        return student.make(Guard.class, (answer, suspects) -> new GuardReferee(answer, suspects, speed), speed);
    }

    private static void sender(StudentClass student, Luck luck) {
        Guard guard = create(student, 200);
        int first = luck.between(100, 900);
        int second = luck.between(1000, 9000);
        int third = second + luck.between(1, 99);
        guard.onLogin(first, 1);
        guard.onLogin(second, 2);
        guard.maySpeakFor(second, 2);
        guard.maySpeakFor(first, 2);
        guard.maySpeakFor(third, 1);
        guard.maySpeakFor(first, 3);
        guard.onLogin(third, 1);
        guard.maySpeakFor(third, 1);
        guard.maySpeakFor(first, 1);
    }

    private static void step(StudentClass student, Luck luck) {
        int speed = luck.between(50, 400);
        Guard guard = create(student, speed);
        Point from = luck.point(1000, 8000);
        int[][] steps = {
            {speed, 0},
            {0, -speed},
            {0, 0},
            {-speed / 2, 0},
            {0, speed + 1},
            {-speed - 1, 0},
            {speed, speed},
            {1, -1},
            {Integer.MIN_VALUE, 0}
        };
        for (int[] step : steps) {
            guard.isLegalStep(from, new Point(from.x() + step[0], from.y() + step[1]));
        }
    }

    private static void rate(StudentClass student, Luck luck) {
        Guard guard = create(student, 200);
        guard.onLogin(luck.between(100, 199), 1);
        guard.onLogin(luck.between(200, 299), 2);
        int ticks = luck.between(2, 4);
        for (int tick = 1; tick <= ticks; tick++) {
            flood(guard, 1, tick);
            flood(guard, 2, tick);
        }
        guard.onLogin(luck.between(300, 399), 1);
        flood(guard, 1, ticks + 1);
    }

    private static void burst(StudentClass student, Luck luck) {
        Guard guard = create(student, 200);
        guard.onLogin(luck.between(100, 199), 1);
        guard.admit(1, 1);
        int back = luck.between(20, 40);
        flood(guard, 1, back);
        flood(guard, 1, back + 1);
    }

    /** Asks until the answer is no. The referee stops a guard that never says so. */
    private static void flood(Guard guard, int player, int tick) {
        boolean admitted = true;
        while (admitted) {
            admitted = guard.admit(player, tick);
        }
    }
}
