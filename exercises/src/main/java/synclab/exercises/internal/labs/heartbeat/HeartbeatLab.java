package synclab.exercises.internal.labs.heartbeat;

import synclab.exercises.api.Heartbeats;
import synclab.exercises.internal.labkit.CodeLabDefinition;
import synclab.exercises.internal.referee.StudentClass;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.Parts;

/** Declares the checks and the wrong answers of lab 10, and holds its direct cases. */
public final class HeartbeatLab extends CodeLabDefinition {
    public HeartbeatLab() {
        super(10, "heartbeat", "Heartbeat", Heartbeats.class, new HeartbeatSequences());
        direct("beats", 1, "A heartbeat is due once an interval, however often you are asked", HeartbeatLab::beats);
        direct("timeout", 2, "A peer survives a short silence, and not a long one", HeartbeatLab::timeout);
        direct("sending", 1, "Sending to a peer does not keep it alive", HeartbeatLab::sending);
        direct(
                "peers",
                2,
                "Each peer has its own timers, from its first packet until it is forgotten",
                HeartbeatLab::peers);
        inEngine("outages", 1, "A short outage is ridden out, and a long one ends in a reconnect");
        inEngine("one-silent", 1, "A server notices one silent client beside a lively one");
        wrong("one-miss", "timeout");
        wrong("refreshes-on-send", "sending");
        wrong("shared-timer", "peers");
    }

    @Override
    public Parts parts(StudentClass student) {
        return HeartbeatAdapter.parts(student);
    }

    static Heartbeats create(StudentClass student, int intervalMillis) {
        return student.make(
                Heartbeats.class,
                (answer, suspects) -> new HeartbeatReferee(answer, suspects, intervalMillis),
                intervalMillis);
    }

    private static void beats(StudentClass student, Luck luck) {
        int interval = 100 * luck.between(5, 30);
        long start = 100L * luck.between(1, 90);
        Heartbeats heartbeats = create(student, interval);
        heartbeats.onPacket(1, start);
        heartbeats.onPacket(1, start + interval - 1);
        for (int after : new int[] {
            interval - 1, interval, interval, 4 * interval + 50, 4 * interval + 60, 5 * interval, 5 * interval + 50
        }) {
            heartbeats.takeTurn(1, start + after);
        }
    }

    private static void timeout(StudentClass student, Luck luck) {
        int interval = 100 * luck.between(5, 30);
        long timeout = (long) interval * luck.between(3, 5);
        Heartbeats heartbeats = create(student, interval);
        heartbeats.onPacket(1, 100);
        for (int poll = 0; poll < 4; poll++) {
            heartbeats.isDead(1, 200 + interval, timeout);
        }
        long heard = 100 + timeout - 1;
        heartbeats.isDead(1, heard, timeout);
        heartbeats.onPacket(1, heard);
        heartbeats.isDead(1, heard + timeout - 1, timeout);
        heartbeats.isDead(1, heard + timeout, timeout);
    }

    private static void sending(StudentClass student, Luck luck) {
        int interval = 100 * luck.between(5, 30);
        Heartbeats heartbeats = create(student, interval);
        heartbeats.onPacket(1, 0);
        for (long beat = 1; beat <= 3; beat++) {
            heartbeats.takeTurn(1, beat * interval);
        }
        heartbeats.isDead(1, 3L * interval + luck.between(1, 99), 3L * interval);
    }

    private static void peers(StudentClass student, Luck luck) {
        int interval = 100 * luck.between(5, 30);
        long timeout = 3L * interval;
        int silent = luck.between(-1, 0);
        int lively = luck.between(1, 64);
        Heartbeats heartbeats = create(student, interval);
        heartbeats.isDead(silent, 2 * timeout, timeout);
        heartbeats.takeTurn(silent, 2 * timeout);
        heartbeats.onPacket(silent, 2 * timeout);
        heartbeats.onPacket(lively, 2 * timeout);
        long now = 3 * timeout + luck.between(1, 99);
        heartbeats.onPacket(lively, now);
        heartbeats.isDead(silent, now, timeout);
        heartbeats.isDead(lively, now, timeout);
        heartbeats.takeTurn(lively, now);
        heartbeats.takeTurn(silent, now);
        heartbeats.forget(silent);
        heartbeats.forget(lively + 1);
        heartbeats.isDead(silent, now + timeout, timeout);
        heartbeats.onPacket(silent, now + timeout);
        heartbeats.takeTurn(silent, now + timeout + 1);
    }
}
