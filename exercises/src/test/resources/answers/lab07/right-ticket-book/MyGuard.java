package lab07;

import java.util.LinkedList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import synclab.exercises.api.Guard;
import synclab.exercises.api.Point;

/**
 * Right: searches a list of logins, pays each player tickets for the ticks that pass, and checks a step by
 * clamping the claim onto each arm of a cross, printing every login.
 */
public final class MyGuard implements Guard {
    private static final class Account {
        int player;
        int connection;
        int paidUpTo;
        int tickets;
    }

    private final int speed;
    private final List<Account> accounts = new LinkedList<>();

    public MyGuard(int speed) {
        this.speed = speed;
    }

    private Optional<Account> find(int player) {
        return accounts.stream().filter(account -> account.player == player).findFirst();
    }

    @Override
    public void onLogin(int connection, int player) {
        System.err.println("login of player " + player + " over " + connection);
        Account account = find(player).orElseGet(Account::new);
        account.player = player;
        account.connection = connection;
        accounts.remove(account);
        accounts.add(0, account);
    }

    @Override
    public boolean maySpeakFor(int connection, int player) {
        return find(player).filter(account -> account.connection == connection).isPresent();
    }

    @Override
    public boolean admit(int player, int ticksPassed) {
        Account account = find(player).orElseThrow();
        account.tickets += ticksPassed - account.paidUpTo;
        account.paidUpTo = ticksPassed;
        try {
            account.tickets = Objects.checkIndex(account.tickets - 1, account.tickets);
            return true;
        } catch (IndexOutOfBoundsException noTicket) {
            return false;
        }
    }

    @Override
    public boolean isLegalStep(Point from, Point claim) {
        return claim.equals(new Point(clamp(claim.x(), from.x()), from.y()))
                || claim.equals(new Point(from.x(), clamp(claim.y(), from.y())));
    }

    private int clamp(int value, int centre) {
        return Math.max(centre - speed, Math.min(centre + speed, value));
    }
}
