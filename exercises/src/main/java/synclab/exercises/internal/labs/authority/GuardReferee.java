package synclab.exercises.internal.labs.authority;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import synclab.exercises.api.Guard;
import synclab.exercises.api.Point;
import synclab.exercises.internal.referee.Mismatch;
import synclab.exercises.internal.referee.SuspectedMistakes;

/** Checks each answer of the student's {@link Guard} against its own record of logins and admitted inputs. */
final class GuardReferee implements Guard {
    private static final class Account {
        /** The latest is last. */
        final Deque<Integer> connections = new ArrayDeque<>();

        int asked;
        int admitted;
        int admittedSinceLogin;
        int lastTickAdmitted;
    }

    private final Guard student;
    private final SuspectedMistakes suspects;
    private final int speed;
    private final Map<Integer, Account> accounts = new HashMap<>();

    GuardReferee(Guard student, SuspectedMistakes suspects, int speed) {
        this.student = student;
        this.suspects = suspects;
        this.speed = speed;
    }

    @Override
    public void onLogin(int connection, int player) {
        Account account = accounts.computeIfAbsent(player, unused -> new Account());
        account.connections.add(connection);
        account.admittedSinceLogin = 0;
        student.onLogin(connection, player);
    }

    @Override
    public boolean maySpeakFor(int connection, int player) {
        Deque<Integer> logins = accounts.getOrDefault(player, new Account()).connections;
        boolean expected = !logins.isEmpty() && logins.getLast() == connection;
        boolean actual = student.maySpeakFor(connection, player);
        suspects.on(actual == expected)
                .suspect(
                        "trusts-sender",
                        () -> actual || logins.isEmpty(),
                        "You never look at the connection, but anyone can write any player's number in a packet.")
                .suspect(
                        "old-connection",
                        () -> actual == logins.contains(connection),
                        "You still accept a connection after its player has logged in again.")
                .suspect(
                        "compares-boxes",
                        () -> actual == (expected && connection == (byte) connection),
                        "You accept only connections from -128 to 127, as happens when two Integers are compared with ==. Use equals.")
                .enforce(() -> new Mismatch(
                        expected ? "refuses-owner" : "accepts-impostor",
                        expected,
                        actual,
                        "Rule 1: player " + player
                                + (logins.isEmpty()
                                        ? " has never logged in."
                                        : "'s latest login came over connection " + logins.getLast() + ".")));
        return actual;
    }

    @Override
    public boolean admit(int player, int ticksPassed) {
        Account account = Objects.requireNonNull(accounts.get(player));
        boolean expected = account.admitted < ticksPassed;
        boolean actual = student.admit(player, ticksPassed);
        suspects.on(actual == expected)
                .suspect(
                        "step-size-only",
                        () -> actual,
                        "You admit everything. A speed hack sends legal steps, only too many, so count them.")
                .suspect(
                        "refuses-burst",
                        () -> actual == (account.lastTickAdmitted != ticksPassed),
                        "You admit one input a tick. After an outage honest inputs come all at once, so limit the total.")
                .suspect(
                        "login-refills",
                        () -> actual == account.admittedSinceLogin < ticksPassed,
                        "You start counting afresh at each login.")
                .suspect(
                        "counts-refusals",
                        () -> actual == account.asked < ticksPassed,
                        "You count the inputs that you refuse too.")
                .enforce(() -> new Mismatch(
                        expected ? "refuses-input" : "admits-too-many",
                        expected,
                        actual,
                        "Rule 2: player " + player + " has had " + account.admitted + " admitted, and ticksPassed is "
                                + ticksPassed + "."));
        account.asked++;
        if (actual) {
            account.admitted++;
            account.admittedSinceLogin++;
            account.lastTickAdmitted = ticksPassed;
        }
        return actual;
    }

    @Override
    public boolean isLegalStep(Point from, Point claim) {
        long across = Math.abs((long) claim.x() - from.x());
        long down = Math.abs((long) claim.y() - from.y());
        boolean diagonal = across > 0 && down > 0;
        boolean expected = !diagonal && across + down <= speed;
        boolean actual = student.isLegalStep(from, claim);
        int inInts = Math.abs(claim.x() - from.x()) + Math.abs(claim.y() - from.y());
        suspects.on(actual == expected)
                .suspect(
                        "overflow",
                        () -> actual == (!diagonal && inInts <= speed),
                        "You subtract in an int, where this difference overflows, and Math.abs of it is negative. Use a long.")
                .enforce(() -> new Mismatch(
                        expected ? "refuses-step" : diagonal ? "diagonal" : "long-step",
                        expected,
                        actual,
                        "Rule 3: this step goes " + across + " across and " + down
                                + " down or up. A legal one goes along at most one axis, and no further than " + speed
                                + "."));
        return actual;
    }
}
